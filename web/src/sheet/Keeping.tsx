import { useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { deleteRow, fetchTableAt, saveRow, undo } from "./api";
import { Confirm } from "./Confirm";
import { Keys, NextDeal, Unsaved } from "./Dock";
import { correction, type Draft, edited, type Fields, newDraft, useDraft } from "./draft";
import { rowSummary } from "./names";
import type { Entry, Line, Sheet, Table } from "./protocol";
import { RowForm } from "./RowForm";
import { ScoreSheet } from "./ScoreSheet";
import { Refusal, useSending } from "./sending";
import type { Pen } from "./shelf";

interface Props {
  pen: Pen;
  sheet: Sheet;
  next: Table;
  onChanged: (sheet: Sheet) => void;
}

/** The sheet as its keeper has it, with the keys that write in it. */
export function Keeping({ pen, sheet, next, onChanged }: Props) {
  const t = texts().sheetKeeper;
  const [draft, setDraft] = useDraft(pen.sheet, next);
  const [writing, setWriting] = useState(false);
  // The question is about the sheet as it was when asked, whatever another pen does meanwhile.
  const [undoing, setUndoing] = useState<Sheet>();
  const dock = useRef<HTMLDivElement>(null);
  const looking = useSending(write);
  // It outlives the form, which can be closed while an answer is on its way.
  const saving = useSending(done);

  function write(begun: Draft) {
    looking.forget();
    saving.forget();
    setDraft(begun);
    setWriting(true);
  }

  function correct(line: Line, row: number) {
    looking.send(async () => {
      const reply = await fetchTableAt(pen, row);
      return reply.trouble ? reply : { body: correction(reply.body, line, row) };
    });
  }

  function edit(row: Draft, change: Partial<Fields>) {
    if (!saving.sending) write(edited(row, change));
  }

  function save(row: Draft, entry: Entry) {
    saving.send(async () => {
      setDraft({ ...row, begun: true, sent: true });
      const reply = await saveRow(pen, row.id, entry, row.row);
      if (reply.trouble === "refused") setDraft({ ...row, begun: true, sent: false });
      // An earlier version got through, and the dock says so.
      if (reply.trouble && reply.code === "id_reused") putAway();
      return reply;
    });
  }

  function done(changed: Sheet) {
    onChanged(changed);
    saving.forget();
    putAway();
  }

  function putAway() {
    setDraft(undefined);
    setWriting(false);
    setUndoing(undefined);
    // A dialog that is taken away leaves the focus nowhere.
    requestAnimationFrame(() => dock.current?.querySelector("button")?.focus());
  }

  const lastRow = undoing?.undo === "row" ? undoing.rows.findLast(({ number }) => number) : undefined;
  const unsaved = draft && !writing && (draft.begun || saving.sending);
  return (
    <>
      <ScoreSheet id={pen.sheet} sheet={sheet} onCorrect={unsaved ? undefined : correct} />
      <div class="dock" ref={dock}>
        <Refusal failure={looking.failure ?? (draft ? undefined : saving.failure)} />
        <NextDeal table={next} />
        {unsaved ? (
          <Unsaved
            draft={draft}
            onResume={() => setWriting(true)}
            onDrop={saving.sending ? undefined : () => done(sheet)}
          />
        ) : (
          <Keys
            table={next}
            onBegin={(start) => write(newDraft(next, start))}
            onUndo={sheet.undo && (() => setUndoing(sheet))}
          />
        )}
      </div>
      {writing && draft && (
        <RowForm
          pen={pen}
          draft={draft}
          sending={saving.sending}
          failure={saving.failure}
          onEdit={(change) => edit(draft, change)}
          onSave={(entry) => save(draft, entry)}
          onDelete={(row) => saving.send(() => deleteRow(pen, row))}
          onClose={() => setWriting(false)}
        />
      )}
      {undoing?.undo && (
        <Confirm
          deed={t.undo}
          question={t.reallyUndo[undoing.undo]}
          subject={lastRow && rowSummary(lastRow)}
          ask={() => undo(pen, undoing.seq)}
          onDone={done}
          onClose={() => setUndoing(undefined)}
        />
      )}
    </>
  );
}
