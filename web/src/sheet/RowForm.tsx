import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Reply } from "../net/api";
import { Price } from "../result/Accounts";
import { Amount, Currency, money } from "../ui/Amount";
import { Dialog } from "../ui/Dialog";
import type { Entry, Line } from "../wire";
import { previewRow } from "./api";
import { type Draft, entryOf, type Fields, type Gap } from "./draft";
import { Name } from "./Name";
import { RowFields } from "./RowFields";
import { type Failure, Refusal, reasonOf } from "./sending";
import "./row-form.css";

const retryMs = 2000;

/** What the server makes of the row, before it is saved. */
function usePreview(sheet: string, entry: Entry | Gap, draft: Draft): Reply<Line> | undefined {
  const key = typeof entry === "string" ? entry : JSON.stringify([{ ...entry, note: "" }, draft.table]);
  const [answer, setAnswer] = useState<{ key: string; reply: Reply<Line> }>();
  useEffect(() => {
    let wanted = true;
    async function ask() {
      const priced = wanted && typeof entry !== "string" && (await previewRow(sheet, entry, draft.row));
      if (!priced || !wanted) return;
      setAnswer({ key, reply: priced });
      if (priced.trouble === "offline") setTimeout(ask, retryMs);
    }
    ask();
    return () => {
      wanted = false;
    };
  }, [key]);
  return answer?.key === key ? answer.reply : undefined;
}

function Preview({ reply, draft }: { reply?: Reply<Line>; draft: Draft }) {
  const t = texts().sheetKeeper;
  if (!reply) return null;
  if (reply.trouble) return <p class="row-gap">{reasonOf(reply)}</p>;
  const { price = [], amounts, stock, points, won, schneider, draw } = reply.body;
  const moved = draft.table.players.map((name) => [name, amounts[name]] as const);
  return (
    <>
      {points !== undefined && (
        <p class="row-gap">{t.follows(points, draw ? t.drawn : won ? t.won : t.lost, Boolean(schneider))}</p>
      )}
      <Price result={{ price }} declarers={0} />
      <ul>
        {[...moved, [texts().result.stock, stock] as const].map(
          ([name, amount], index) =>
            !!amount && (
              <li key={index}>
                <Name name={name} /> <Amount value={amount} />
              </li>
            ),
        )}
      </ul>
    </>
  );
}

interface Props {
  sheet: string;
  draft: Draft;
  sending: boolean;
  failure?: Failure;
  /** It must be answered before the row can be saved. */
  question?: ComponentChildren;
  /** The fields for where the row goes. */
  placing: ComponentChildren;
  onEdit: (change: Partial<Fields>) => void;
  onSave: () => void;
  onDelete: () => void;
  onClose: () => void;
}

/** Enters a row, or corrects or deletes one. */
export function RowForm({
  sheet,
  draft,
  sending,
  failure,
  question,
  placing,
  onEdit,
  onSave,
  onDelete,
  onClose,
}: Props) {
  const t = texts().sheetKeeper;
  const { row } = draft;
  const entry = entryOf(draft);
  const preview = usePreview(sheet, entry, draft);
  const { currency } = draft.table.rules;
  const sum = typeof entry === "string" ? 0 : Object.values(entry.amounts ?? {}).reduce((a, b) => a + b, 0);

  function save(event: Event) {
    event.preventDefault();
    if (!question) onSave();
  }

  return (
    <Dialog title={row ? t.correctRow : t.newRow} onClose={onClose}>
      <form class="row-form" onSubmit={save}>
        <RowFields draft={draft} edit={onEdit} judged={preview && !preview.trouble ? preview.body : undefined}>
          {placing}
        </RowFields>
        {question ? (
          <div class="row-foot">{question}</div>
        ) : (
          <div class="row-foot">
            <div class="row-preview" role="status" data-preview>
              {typeof entry === "string" ? (
                <p class="row-gap">{t.gaps[entry]}</p>
              ) : (
                !failure && (
                  <Currency.Provider value={currency}>
                    <Preview reply={preview} draft={draft} />
                  </Currency.Provider>
                )
              )}
              <Refusal failure={failure} />
              {sum !== 0 && <p class="row-sum">{t.sum(money(currency).signed(sum))}</p>}
            </div>
            <div class="sheet-actions">
              {row && (
                <button type="button" class="button" data-delete onClick={onDelete}>
                  {t.delete}
                </button>
              )}
              <button
                type="submit"
                class="button primary"
                data-save
                aria-disabled={sending || typeof entry === "string"}
              >
                {sending ? t.saving : t.save}
              </button>
            </div>
          </div>
        )}
      </form>
    </Dialog>
  );
}
