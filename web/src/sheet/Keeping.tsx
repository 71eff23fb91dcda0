import { useRef, useState } from "preact/hooks";
import type { Reply } from "../net/api";
import type { Line, RealTable, Sheet } from "../wire";
import { deleteRow, fetchTableAt, saveRow } from "./api";
import { Keys, NextDeal, Unsaved } from "./Dock";
import { correction, type Draft, edited, entryOf, type Fields, newDraft, rebased, useDraft } from "./draft";
import type { OpenSheet } from "./live";
import { type Conflict, RowConflict, useConflict } from "./Meanwhile";
import { RowForm } from "./RowForm";
import { ScoreSheet } from "./ScoreSheet";
import { Refusal, useSending } from "./sending";
import { Undo } from "./Undo";

/** The sheet as its keeper has it, with the keys that write in it. */
export function Keeping({ open, next }: { open: OpenSheet; next: RealTable }) {
  const { id, sheet } = open;
  const [draft, setDraft] = useDraft(id, next);
  const conflict = useConflict(open, draft);
  const [writing, setWriting] = useState(false);
  // Each row that he adds turns the sheet to it.
  const [added, setAdded] = useState<string>();
  const dock = useRef<HTMLDivElement>(null);
  const looking = useSending(write);
  // It outlives the form, which can be closed while an answer is on its way.
  const saving = useSending<Sheet>((changed) => {
    open.show(changed);
    putAway();
  });

  function write(begun: Draft) {
    looking.forget();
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

  function send(row: Draft, ask: () => Promise<Reply<Sheet>>) {
    saving.send(async () => {
      setDraft({ ...row, begun: true, sent: true });
      const reply = await ask();
      if (!reply.trouble) {
        if (!row.row) setAdded(row.id);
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

  function save(row: Draft) {
    const entry = entryOf(row);
    if (typeof entry !== "string") send(row, () => saveRow(id, { ...entry, id: row.id, seq: row.seq }, row.row));
  }

  function remove(row: Draft) {
    const { row: number, seq } = row;
    if (number) send(row, () => deleteRow(id, { id: `${row.id}-delete`, seq }, number));
  }

  function insist(row: Draft, { sheet: seen, rows }: Conflict) {
    const mine = rebased(row, seen, rows);
    write(mine);
    // A correction that becomes a new row meets another table, so he looks it over first.
    if (mine.row === row.row) save(mine);
  }

  function drop() {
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
  return (
    <>
      <ScoreSheet key={added} id={id} sheet={sheet} own={sheet.you.name} onCorrect={unsaved ? undefined : correct} />
      <div class="dock" ref={dock}>
        <Refusal failure={looking.failure ?? (draft ? undefined : saving.failure)} />
        <NextDeal table={next} />
        {unsaved ? (
          <Unsaved draft={draft} onResume={() => setWriting(true)} onDrop={saving.sending ? undefined : drop} />
        ) : (
          <Keys table={next} onBegin={(start) => write(newDraft(sheet, next, start))}>
            <Undo open={open} />
          </Keys>
        )}
      </div>
      {writing && draft && (
        <RowForm
          sheet={id}
          draft={draft}
          sending={saving.sending}
          failure={saving.failure}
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
