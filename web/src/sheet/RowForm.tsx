import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Reply } from "../net/api";
import { Price } from "../result/Accounts";
import { Amount, signed } from "../ui/Amount";
import { Dialog } from "../ui/Dialog";
import type { Entry, Line } from "../wire";
import { previewRow } from "./api";
import { type Draft, entryOf, type Fields } from "./draft";
import { Name } from "./Name";
import { RowFields } from "./RowFields";
import { type Failure, Refusal, reasonOf } from "./sending";
import "./row-form.css";

const retryMs = 2000;

/** What the server makes of the row, before it is saved. */
function Preview({ sheet, entry, draft }: { sheet: string; entry: Entry; draft: Draft }) {
  const [reply, setReply] = useState<Reply<Line>>();
  useEffect(() => {
    let wanted = true;
    async function ask() {
      const priced = wanted && (await previewRow(sheet, entry, draft.row));
      if (!priced || !wanted) return;
      setReply(priced);
      if (priced.trouble === "offline") setTimeout(ask, retryMs);
    }
    ask();
    return () => {
      wanted = false;
    };
  }, []);
  if (!reply) return null;
  if (reply.trouble) return <p class="row-gap">{reasonOf(reply)}</p>;
  const { price = [], amounts, stock } = reply.body;
  const moved = draft.table.players.map((name) => [name, amounts[name]] as const);
  return (
    <>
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
  const sum = typeof entry === "string" ? 0 : Object.values(entry.amounts ?? {}).reduce((a, b) => a + b, 0);

  function save(event: Event) {
    event.preventDefault();
    if (!question) onSave();
  }

  return (
    <Dialog title={row ? t.correctRow : t.newRow} onClose={onClose}>
      <form class="row-form" onSubmit={save}>
        <RowFields draft={draft} edit={onEdit}>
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
                  <Preview
                    key={JSON.stringify([{ ...entry, note: "" }, draft.table])}
                    sheet={sheet}
                    entry={entry}
                    draft={draft}
                  />
                )
              )}
              <Refusal failure={failure} />
              {sum !== 0 && <p class="row-sum">{t.sum(signed(sum))}</p>}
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
