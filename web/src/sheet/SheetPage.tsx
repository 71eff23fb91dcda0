import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Ticket } from "../net/api";
import { ticketFor } from "../net/tickets";
import { Link } from "../router";
import { DeadEnd } from "../ui/Backdrop";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import { openSheet } from "./api";
import { NextDeal } from "./Dock";
import { Keeping } from "./Keeping";
import { useLiveSheet } from "./live";
import { Menu } from "./Menu";
import { usePen } from "./pen";
import type { Sheet } from "./protocol";
import { ScoreSheet } from "./ScoreSheet";
import { SeatingForm } from "./SeatingForm";
import { Refusal } from "./sending";
import { type Pen, shelve } from "./shelf";
import "./sheet-page.css";

/** Lets a player at the online table become the keeper of its evenings with real cards. */
function TakeUpPen({ seat, sheet, onPen }: { seat: Ticket; sheet: Sheet; onPen: (pen: Pen) => void }) {
  const title = texts().sheetPage.realCards;
  const [open, setOpen] = useState(false);
  const names = sheet.names.filter(Boolean);
  return (
    <>
      <button type="button" class="button primary" data-real-cards onClick={() => setOpen(true)}>
        {title}
      </button>
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <SeatingForm
            start={{ players: names }}
            known={names}
            submit={texts().sheetKeeper.begin}
            ask={(seating) => openSheet(seating, seat)}
            onDone={onPen}
          />
        </Dialog>
      )}
    </>
  );
}

/** One round's sheet, for its keeper and for those who follow. */
export function SheetPage({ id }: { id: string }) {
  const t = texts().sheetPage;
  const live = useLiveSheet(id);
  const { body: sheet, trouble } = live;
  const { pen, refused, take } = usePen(id, sheet);
  const players = sheet?.next?.players ?? sheet?.names;
  useEffect(() => players && shelve(id, players), [players?.join("\n")]);
  if (!sheet && trouble === "unknownTable") return <DeadEnd title={t.noSheet} advice={t.checkLink} />;

  function onPen(taken: Pen) {
    take(taken);
    live.retry();
  }

  function content() {
    if (!sheet) return <Pending asked={live} />;
    if (pen && sheet.next) return <Keeping pen={pen} sheet={sheet} next={sheet.next} onChanged={live.show} />;
    const seat = ticketFor(id);
    return (
      <>
        <ScoreSheet id={id} sheet={sheet} />
        <div class="dock">
          {sheet.next && <NextDeal table={sheet.next} />}
          {!sheet.next && seat && <TakeUpPen seat={seat} sheet={sheet} onPen={onPen} />}
          {sheet.online ? (
            <Link href={`/t/${id}`} class="button">
              {t.toTable}
            </Link>
          ) : (
            <p class="sheet-note">{t.following}</p>
          )}
        </div>
      </>
    );
  }

  return (
    <main class="backdrop block-backdrop">
      <div class="sheet block">
        <div class="block-head">
          <div>
            <Link href="/sheet" class="icon-button">
              <Icon name="back" />
              <span class="visually-hidden">{t.yourSheets}</span>
            </Link>
            <h1>{texts().sheet.sheet}</h1>
            {sheet && <Menu id={id} sheet={sheet} pen={pen} onChanged={live.show} />}
          </div>
          {sheet && trouble && <Refusal failure={{ trouble, code: trouble === "fault" ? undefined : "behind" }} />}
          {refused && <Refusal failure={{ trouble: "notSeated", code: "wrong_token" }} />}
        </div>
        {content()}
      </div>
    </main>
  );
}
