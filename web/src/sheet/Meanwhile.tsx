import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Amount } from "../ui/Amount";
import type { Entry, Line, Sheet } from "../wire";
import { fetchSheet } from "./api";
import { type Draft, rowsSince, wordingOf } from "./draft";
import type { OpenSheet } from "./live";
import { columnName, rowSummary } from "./names";

/** What has come between a draft and the sheet: new rows, or the row that it corrects as it is now, if it still is. */
export interface Conflict {
  sheet: Sheet;
  rows: Line[];
}

export function useConflict({ id, sheet }: OpenSheet, draft: Draft | undefined): Conflict | undefined {
  const [whole, setWhole] = useState<Sheet>();
  // What was sent without an answer may itself be the news. Only the server can tell, when it is sent again.
  const behind = draft?.seq !== undefined && draft.seq < sheet.seq && !draft.sent;
  const corrected = ({ number }: Line) => number === draft?.row;
  const elsewhere = behind && draft.row !== undefined && !sheet.rows.some(corrected);
  useEffect(() => {
    if (elsewhere) fetchSheet(id, "all").then((reply) => reply.trouble || setWhole(reply.body));
  }, [elsewhere, sheet.seq, draft?.sent]);

  const source = elsewhere ? whole : sheet;
  if (!behind || !source || source.seq < sheet.seq) return undefined;
  const rows = draft.row ? source.rows.filter(corrected) : rowsSince(draft, source);
  const differs = draft.row ? !rows[0] || wordingOf(rows[0]) !== draft.was : rows.length > 0;
  return differs || draft.stale ? { sheet: source, rows } : undefined;
}

/** Says that another pen was faster, and how things stand now. */
export function Meanwhile({ title, children }: { title?: string; children: ComponentChildren }) {
  return (
    <div class="sheet-refusal meanwhile" role="alert" data-meanwhile>
      <b>{title ?? texts().sheetKeeper.meanwhile.changed}</b>
      {children}
    </div>
  );
}

export function RowAsItStands({ line, sheet: { bots, you }, lead }: { line: Entry; sheet: Sheet; lead?: string }) {
  const t = texts().sheetKeeper;
  const facts = [
    lead,
    rowSummary(line, bots),
    line.declarers?.length && (line.won ? t.won : t.lost),
    line.out?.length && `${t.whoSitsOut}: ${line.out.join(", ")}`,
    line.note,
  ];
  const moved = Object.entries(line.amounts ?? {}).filter(([, amount]) => amount);
  return (
    <p data-meanwhile-row>
      {facts.filter(Boolean).join(" · ")}
      <small>
        {moved.map(([name, amount]) => (
          <span key={name}>
            {columnName(name, you.name, bots)} <Amount value={amount} />{" "}
          </span>
        ))}
      </small>
    </p>
  );
}

const reactionMs = 700;

interface Props {
  conflict: Conflict;
  correcting: boolean;
  onDrop: () => void;
  onInsist: () => void;
  onDelete: () => void;
}

/** Asks what is to become of a draft that another pen has overtaken. */
export function RowConflict({ conflict: { sheet, rows }, correcting, onDrop, onInsist, onDelete }: Props) {
  const t = texts().sheetKeeper.meanwhile;
  // The question appears where Save was, perhaps under a thumb that is already on its way.
  const [fresh, setFresh] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setFresh(false), reactionMs);
    return () => clearTimeout(timer);
  }, []);
  const gone = rows.length === 0;
  const [drop, insist] = correcting ? [t.leave, gone ? t.addAsNew : t.saveMine] : [t.sameDeal, t.anotherDeal];
  return (
    <>
      <Meanwhile title={correcting || gone ? t.changed : t.written}>
        {rows.map((line, index) => (
          <RowAsItStands key={index} line={line} sheet={sheet} />
        ))}
        {gone && <p>{correcting ? texts().sheetRefusals.no_row : t.notInView}</p>}
      </Meanwhile>
      <div class="sheet-actions">
        <button type="button" class="button" disabled={fresh} data-drop-mine onClick={onDrop}>
          {drop}
        </button>
        <button type="button" class="button" disabled={fresh} data-keep-mine onClick={onInsist}>
          {insist}
        </button>
        {correcting && !gone && (
          <button type="button" class="button" disabled={fresh} data-delete-anyway onClick={onDelete}>
            {t.deleteAnyway}
          </button>
        )}
      </div>
    </>
  );
}
