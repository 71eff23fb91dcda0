import { useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { TableDone } from "../tournament/AtTable";
import type { Line, RealTable, Sheet } from "../wire";
import { fetchTableAt } from "./api";
import { Keys, NextDeal, Unsaved } from "./Dock";
import { correction, type Draft, edited, entryOf, type Fields, newDraft, placed, rebased, useDraft } from "./draft";
import type { OpenSheet } from "./live";
import { type Conflict, RowConflict, useConflict } from "./Meanwhile";
import { rowSummary } from "./names";
import { Placing } from "./Placing";
import { RowForm } from "./RowForm";
import { ScoreSheet } from "./ScoreSheet";
import { Refusal, useSending } from "./sending";
import { Undo } from "./Undo";
import { sendDraft, useDiscarded, useOutcome } from "./unanswered";

/** The sheet as its keeper has it, with the keys that write in it. */
export function Keeping({ open, next }: { open: OpenSheet; next: RealTable }) {
  const t = texts().sheetKeeper;
  const { id, sheet } = open;
  const [draft, setDraft] = useDraft(id, next);
  const conflict = useConflict(open, draft);
  const [writing, setWriting] = useState(false);
  // Each row that he adds or moves turns the sheet to it.
  const [added, setAdded] = useState<{ id: string; evening?: number }>();
  const [notice, setNotice] = useState<string>();
  const dock = useRef<HTMLDivElement>(null);
  const looking = useSending(write);
  const placing = useSending<unknown>(() => {});
  // It outlives the form, which can be closed while an answer is on its way.
  const saving = useSending<Sheet>((changed) => {
    open.show(changed);
    putAway();
  });

  const summary = ({ fields }: Draft) => rowSummary(fields, sheet.bots);
  const { discarded, discard } = useDiscarded(open, (row) => setNotice(t.discardedButSaved(summary(row))));
  useOutcome(open, (draft?.sent || draft?.missing) && !saving.sending ? draft : undefined, (outcome) => {
    if (!draft) return;
    if (outcome === "missing") return setDraft({ ...draft, sent: false, missing: true });
    if (outcome === "earlier") setNotice(texts().sheetRefusals.id_reused);
    turnTo(draft);
    saving.forget();
    putAway();
  });

  function write(begun: Draft) {
    setNotice(undefined);
    looking.forget();
    placing.forget();
    saving.forget();
    setDraft(begun);
    setWriting(true);
  }

  function correct(line: Line, row: number, seq: number) {
    looking.send(async () => {
      const reply = await fetchTableAt(id, row);
      return reply.trouble ? reply : { body: correction(reply.body, line, row, seq) };
    });
  }

  function edit(row: Draft, change: Partial<Fields>) {
    if (!saving.sending) write(edited(row, change));
  }

  function send(row: Draft) {
    saving.send(async () => {
      setDraft({ ...row, begun: true, sent: true });
      const reply = await sendDraft(id, row);
      if (!reply.trouble) {
        turnTo(row);
        return reply;
      }
      const stale = reply.code === "stale";
      if (stale) await open.refresh();
      if (stale || reply.trouble === "refused") setDraft({ ...row, begun: true, sent: false, stale });
      // An earlier version got through, and the dock says so.
      if (reply.code === "id_reused") putAway();
      return reply;
    });
  }

  function turnTo({ id, row, deleting, fields: { place } }: Draft) {
    if (!deleting && (!row || place)) setAdded({ id, evening: place?.evening });
  }

  function save(row: Draft) {
    if (typeof entryOf(row) !== "string" && !placing.sending) send({ ...row, deleting: false });
  }

  const remove = (row: Draft) => send({ ...row, deleting: true });

  function insist(row: Draft, { sheet: seen, rows }: Conflict) {
    const mine = rebased(row, seen, rows);
    write(mine);
    // A correction that becomes a new row meets another table, so he looks it over first.
    if (mine.row === row.row) save(mine);
  }

  function drop() {
    if (draft?.sent) discard(draft);
    saving.forget();
    putAway();
  }

  function putAway() {
    setDraft(undefined);
    setWriting(false);
    // A dialog that is taken away leaves the focus nowhere.
    requestAnimationFrame(() => dock.current?.querySelector("button")?.focus());
  }

  const unsaved = draft && !writing && (draft.begun || saving.sending);
  const done = sheet.tournament && sheet.tournament.played >= sheet.tournament.due ? sheet.tournament : undefined;
  const undo = <Undo open={open} onDone={() => setNotice(undefined)} />;
  return (
    <>
      <ScoreSheet
        key={added?.id}
        opensAt={added?.evening}
        id={id}
        sheet={sheet}
        own={sheet.you.name}
        onCorrect={unsaved ? undefined : correct}
      />
      <div class="dock" ref={dock}>
        <Refusal failure={looking.failure ?? (draft ? undefined : saving.failure)} />
        {(notice || discarded.length > 0) && (
          <p class="sheet-refusal" role="alert" data-refusal>
            {notice ?? t.discardedUnanswered(discarded.map(summary).join("; "))}
          </p>
        )}
        {!done && <NextDeal sheet={sheet} />}
        {unsaved ? (
          <Unsaved draft={draft} onResume={() => setWriting(true)} onDrop={saving.sending ? undefined : drop} />
        ) : done ? (
          <TableDone tally={done}>{undo}</TableDone>
        ) : (
          <Keys table={next} onBegin={(start) => write(newDraft(sheet, next, start))}>
            {undo}
          </Keys>
        )}
      </div>
      {writing && draft && (
        <RowForm
          sheet={id}
          draft={draft}
          sending={saving.sending || placing.sending}
          failure={saving.failure}
          placing={
            <Placing
              open={open}
              draft={draft}
              lookup={placing}
              onPlace={(to, table) => saving.sending || write(placed(draft, to, table))}
            />
          }
          onEdit={(change) => edit(draft, change)}
          onSave={() => save(draft)}
          onDelete={() => remove(draft)}
          onClose={() => setWriting(false)}
          question={
            conflict && (
              <RowConflict
                conflict={conflict}
                correcting={draft.row !== undefined}
                onDrop={drop}
                onInsist={() => insist(draft, conflict)}
                onDelete={() => remove(rebased(draft, conflict.sheet, conflict.rows))}
              />
            )
          }
        />
      )}
    </>
  );
}
