import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { useLiveSheet } from "../sheet/live";
import { spelling } from "../sheet/names";
import { ScoreSheet } from "../sheet/ScoreSheet";
import { Dialog } from "../ui/Dialog";
import { Pending } from "../ui/Pending";
import type { View } from "../wire";
import "./evening.css";

interface Props {
  table: string;
  view: View;
}

function TableSheet({ table, view }: Props) {
  const live = useLiveSheet(table);
  if (!live.body) return <Pending asked={live} />;
  return (
    <>
      <ScoreSheet id={table} sheet={live.body} own={spelling(live.body, view.you?.name)} />
      {!view.daily && !view.public && !view.tournament && (
        <Link href={`/sheet/${table}`} class="button season-link">
          {texts().evening.toSeason}
        </Link>
      )}
    </>
  );
}

/** Opens the table's score sheet. */
export function SheetButton({ table, view }: Props) {
  const title = texts().sheet.sheet;
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" data-open-sheet onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)} wide>
          <TableSheet table={table} view={view} />
        </Dialog>
      )}
    </>
  );
}
