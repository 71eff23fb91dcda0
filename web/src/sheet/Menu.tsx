import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { RulesSummary } from "../choosing/RulesSummary";
import { HostDialog } from "../friends/HostDialog";
import { SharedLink } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { onDevice } from "../net/transport";
import { Link } from "../router";
import { LanguageChoice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { changeSeating, csvAddress, takeFirstPen } from "./api";
import { ColumnForm } from "./ColumnForm";
import { Confirm } from "./Confirm";
import { useChange } from "./change";
import { DeleteRound } from "./DeleteRound";
import { HandOver } from "./HandOver";
import type { OpenSheet } from "./live";
import { peopleOf } from "./names";
import { RenameForm } from "./RenameForm";
import { Reseating } from "./Reseating";
import { Refusal, useSending } from "./sending";
import { penFor, sheetLink } from "./shelf";

type Errand = "share" | "column" | "seating" | "rename" | "newEvening" | "handOver" | "playOnline" | "deleteRound";

function NewEvening({ open, onClose }: { open: OpenSheet; onClose: () => void }) {
  const t = texts().sheetPage;
  const { change, sending, failure } = useChange(open, onClose);
  return (
    <Confirm
      deed={t.newEvening}
      question={t.reallyNewEvening}
      sending={sending}
      failure={failure}
      onConfirm={() => change(changeSeating, { new_evening: true })}
      onClose={onClose}
    />
  );
}

function Entries({ open: { id, sheet, show }, onErrand }: { open: OpenSheet; onErrand: (errand: Errand) => void }) {
  const t = texts().sheetPage;
  const { next, you } = sheet;
  const taking = useSending(show);
  const item = (to: Errand) => (
    <button type="button" class="button" data-errand={to} onClick={() => onErrand(to)}>
      {t[to]}
    </button>
  );
  const named = peopleOf(sheet);
  // At a tournament's table the round itself is the organiser's.
  const owns = you.keeper && !sheet.tournament;
  return (
    <div class="sheet-stack">
      {owns && next && item("seating")}
      {owns && next && !next.new_evening && item("newEvening")}
      <div class="sheet-actions">
        {you.keeper && named.length > 0 && item("rename")}
        {named.some(Boolean) && item("column")}
      </div>
      {you.keeper && !onDevice(id) && item("handOver")}
      {you.may_keep && (
        <button type="button" class="button" data-take-pen onClick={() => taking.send(() => takeFirstPen(id))}>
          {t.takePen}
        </button>
      )}
      <Refusal failure={taking.failure} />
      {owns && !sheet.online && !onDevice(id) && item("playOnline")}
      {sheet.online && (
        <Link href={`/t/${id}`} class="button">
          {t.toTable}
        </Link>
      )}
      <div class="sheet-actions">
        <a class="button" href={csvAddress(id)} download>
          {texts().sheet.csv}
        </a>
        {owns && item("deleteRound")}
      </div>
      <LanguageChoice bare />
      {next && <RulesSummary rules={next.rules} />}
    </div>
  );
}

/** The two buttons at the head of a sheet, and all that they lead to. */
export function Menu({ open }: { open: OpenSheet }) {
  const t = texts().sheetPage;
  const [errand, setErrand] = useState<Errand | "menu">();
  const { id, sheet } = open;
  const close = () => setErrand(undefined);
  const dialog = (of: Errand | "menu", content: ComponentChildren) =>
    errand === of && (
      <Dialog title={t[of]} onClose={close}>
        {content}
      </Dialog>
    );
  return (
    <>
      {!onDevice(id) && (
        <button type="button" class="icon-button" aria-label={t.share} data-share onClick={() => setErrand("share")}>
          <Icon name="share" />
        </button>
      )}
      <button type="button" class="icon-button" aria-label={t.menu} data-menu onClick={() => setErrand("menu")}>
        <Icon name="settings" />
      </button>
      {dialog("menu", <Entries open={open} onErrand={setErrand} />)}
      {dialog("share", <SharedLink link={sheetLink(id)} advice={t.shareAdvice} />)}
      {dialog("column", <ColumnForm open={open} onDone={close} />)}
      {sheet.you.keeper && (
        <>
          {dialog("handOver", <HandOver id={id} />)}
          {dialog("seating", <Reseating open={open} onDone={close} />)}
          {dialog("rename", <RenameForm open={open} onDone={close} />)}
          {dialog("deleteRound", <DeleteRound open={open} />)}
          {errand === "newEvening" && <NewEvening open={open} onClose={close} />}
          {errand === "playOnline" && sheet.next && (
            <HostDialog
              round={{ sheet: id, token: penFor(id)?.token ?? "", rules: sheet.next.rules }}
              onClose={close}
            />
          )}
        </>
      )}
    </>
  );
}
