import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Sheet } from "../wire";
import { newId, undo } from "./api";
import { Confirm } from "./Confirm";
import type { OpenSheet } from "./live";
import { rowSummary } from "./names";
import { useSending } from "./sending";

/** Takes back the keepers' last change, after naming it. */
export function Undo({ open: { id, sheet, show }, onDone }: { open: OpenSheet; onDone?: () => void }) {
  const t = texts().sheetKeeper;
  // The question is about the sheet as it was when asked, whatever another pen does meanwhile.
  const [asked, setAsked] = useState<{ id: string; sheet: Sheet }>();
  const { send, forget, ...state } = useSending<Sheet>((changed) => {
    show(changed);
    setAsked(undefined);
    onDone?.();
  });
  function ask() {
    forget();
    setAsked({ id: newId(), sheet });
  }
  const last = asked?.sheet.undoable;
  return (
    <>
      <button type="button" class="button" data-undo disabled={!sheet.undoable} onClick={ask}>
        {t.undo}
      </button>
      {last && (
        <Confirm
          deed={t.undo}
          question={t.reallyUndo[last.kind]}
          subject={last.row ? rowSummary(last.row, sheet.bots) : last.names?.join(", ")}
          {...state}
          onConfirm={() => send(() => undo(id, { id: asked.id, seq: asked.sheet.seq }))}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
