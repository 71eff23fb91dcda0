import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { keepsCopies } from "../net/copies";
import { onDevice } from "../net/transport";
import { Link } from "../router";
import { Counted, TableLine } from "../tournament/AtTable";
import { DeadEnd } from "../ui/Backdrop";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import { NextDeal } from "./Dock";
import type { Draft } from "./draft";
import { Keeping } from "./Keeping";
import { type OpenSheet, useLiveSheet } from "./live";
import { Menu } from "./Menu";
import { peopleOf, rowSummary } from "./names";
import { Outbox } from "./Outbox";
import { usePen } from "./pen";
import { Reseating } from "./Reseating";
import { ScoreSheet } from "./ScoreSheet";
import { Refusal } from "./sending";
import { shelve, stored, unshelve } from "./shelf";
import { Undo } from "./Undo";
import "./sheet-page.css";

/** Seats a round that has only played online at a real table. */
function RealCards({ open }: { open: OpenSheet }) {
  const title = texts().sheetPage.realCards;
  const [asking, setAsking] = useState(false);
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" class="button primary" data-real-cards onClick={() => setAsking(true)}>
        {title}
      </button>
      {asking && (
        <Dialog title={title} onClose={close}>
          <Reseating open={open} onDone={close} />
        </Dialog>
      )}
    </>
  );
}

function PenLost({ id }: { id: string }) {
  const draft = stored<Draft>(`draft:${id}`);
  return (
    <p class="sheet-refusal" role="alert" data-pen-lost>
      {texts().sheetPage.penLost} {draft && texts().sheetKeeper.unsaved(rowSummary(draft.fields, []))}
    </p>
  );
}

/** One round's sheet, for its keeper and for those who follow. */
export function SheetPage({ id }: { id: string }) {
  const t = texts().sheetPage;
  const live = useLiveSheet(id);
  const { body: sheet, trouble, show, refresh } = live;
  const { refused, lost } = usePen(id, live);
  const players = sheet && (sheet.next?.players ?? peopleOf(sheet));
  const keeper = Boolean(sheet?.you.keeper);
  const gone = trouble === "unknownTable";
  useEffect(() => (gone ? unshelve(id) : players && shelve(id, players, keeper)), [players?.join("\n"), keeper, gone]);
  if (gone) return sheet ? <DeadEnd title={t.deleted} /> : <DeadEnd title={t.noSheet} advice={t.checkLink} />;
  const open = sheet && { id, sheet, show, refresh };

  function content() {
    if (!open) return <Pending asked={live} />;
    const { sheet } = open;
    if (keeper && sheet.next) return <Keeping open={open} next={sheet.next} />;
    return (
      <>
        <ScoreSheet id={id} sheet={sheet} own={sheet.you.name} />
        <div class="dock">
          <NextDeal sheet={sheet} />
          {!sheet.next && (keeper || sheet.you.may_keep) && <RealCards open={open} />}
          {keeper && sheet.undoable && <Undo open={open} />}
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
            <h1>{sheet?.tournament ? texts().tournament.table(sheet.tournament.table) : texts().sheet.sheet}</h1>
            {open && <Menu open={open} />}
          </div>
          {sheet?.tournament && <TableLine tally={sheet.tournament} />}
          {sheet && <Counted sheet={sheet} />}
          {open && keeper && sheet.next && keepsCopies && !onDevice(id) && <Outbox open={open} onSynced={live.retry} />}
          {live.wentBack && <Refusal failure={{ trouble: "stale", code: "went_back" }} />}
          {sheet && trouble && <Refusal failure={{ trouble, code: trouble === "fault" ? undefined : "behind" }} />}
          {refused && <Refusal failure={{ trouble: "notSeated", code: "wrong_link" }} />}
          {lost && <PenLost id={id} />}
        </div>
        {content()}
      </div>
    </main>
  );
}
