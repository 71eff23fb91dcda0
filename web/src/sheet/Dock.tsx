import type { ComponentChildren } from "preact";
import { texts } from "../i18n/language";
import { money } from "../ui/Amount";
import type { RealTable, Sheet } from "../wire";
import type { Draft, Fields } from "./draft";
import { Name } from "./Name";
import { rowName } from "./names";

/** What the next deal meets. */
export function NextDeal({ sheet: { next, tournament } }: { sheet: Sheet }) {
  if (!next) return null;
  const { dealer, out, stock, bocks, new_evening, rules } = next;
  const t = texts().sheetPage;
  const others = out.filter((name) => name !== dealer);
  const facts = [
    new_evening && !tournament && t.eveningBegins,
    out.includes(dealer) ? t.dealsAndSitsOut(dealer, others) : texts().sheetKeeper.dealer(dealer),
  ];
  return (
    <p class="next-deal" role="status" data-next>
      {facts.filter(Boolean).join(" · ")}{" "}
      {stock > 0 && (
        <b>
          {texts().result.stock} {money(rules.currency).plain(stock)}
        </b>
      )}{" "}
      {bocks.length > 0 && <b>{t.bocks(bocks.join(" + "))}</b>}
    </p>
  );
}

interface KeysProps {
  table: RealTable;
  onBegin: (start: Partial<Fields>) => void;
  /** More keys. */
  children: ComponentChildren;
}

/** A row begins with its declarer, so that opening the form costs no tap. */
export function Keys({ table, onBegin, children }: KeysProps) {
  const t = texts().sheetKeeper;
  const playing = table.players.filter((name) => !table.out.includes(name));
  const forced = table.kinds.find(({ kind }) => kind === table.rules.all_pass);
  const allPassed = table.may_pass ? "pass" : forced?.kind;
  return (
    <>
      <fieldset class="dock-names">
        <legend>{t.gaps.declarer}</legend>
        <div>
          {playing.map((name) => (
            <button key={name} type="button" data-declarer onClick={() => onBegin({ declarers: [name] })}>
              <Name name={name} />
            </button>
          ))}
        </div>
      </fieldset>
      <div class="sheet-actions">
        {allPassed && (
          <button type="button" class="button" data-all-passed onClick={() => onBegin({ kind: allPassed })}>
            {rowName({ kind: allPassed })}
          </button>
        )}
        <button type="button" class="button" data-other onClick={() => onBegin({})}>
          {t.other}
        </button>
        {children}
      </div>
    </>
  );
}

export function Unsaved({ draft, onResume, onDrop }: { draft: Draft; onResume: () => void; onDrop?: () => void }) {
  const t = texts().sheetKeeper;
  return (
    <>
      <p class="dock-unsaved">{(draft.sent ? t.unanswered : t.unsaved)(rowName(draft.fields))}</p>
      {draft.sent && <p class="sheet-note">{t.maybeSaved}</p>}
      <div class="sheet-actions">
        <button type="button" class="button" data-drop disabled={!onDrop} onClick={onDrop}>
          {t.drop}
        </button>
        <button type="button" class="button primary" data-resume onClick={onResume}>
          {t.resume}
        </button>
      </div>
    </>
  );
}
