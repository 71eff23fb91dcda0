import { useState } from "preact/hooks";
import type { View } from "../protocol";
import { Dialog } from "../ui/Dialog";
import { ScoreSheet } from "./ScoreSheet";
import { eveningTexts } from "./texts";
import { WithSheet } from "./WithSheet";

/** Opens the table's score sheet. */
export function SheetButton({ table, view }: { table: string; view: View }) {
  const title = eveningTexts().sheet;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" data-open-sheet onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)} wide>
          <WithSheet table={table} view={view}>
            {(sheet) => <ScoreSheet sheet={sheet} own={view.you?.name} />}
          </WithSheet>
        </Dialog>
      )}
    </>
  );
}
