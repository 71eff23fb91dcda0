import { useState } from "preact/hooks";
import { RulesSummary } from "../choosing/RulesSummary";
import { HostDialog } from "../friends/HostDialog";
import { SharedLink } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { LanguageChoice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { changeSeating, csvAddress } from "./api";
import { Confirm } from "./Confirm";
import type { Sheet } from "./protocol";
import { RenameForm } from "./RenameForm";
import { SeatingForm } from "./SeatingForm";
import { type Pen, penLink, sheetLink } from "./shelf";

type Errand = "menu" | "share" | "seating" | "rename" | "newEvening" | "handOver" | "playOnline";

interface Props {
  id: string;
  sheet: Sheet;
  pen?: Pen;
  onChanged: (sheet: Sheet) => void;
}

/** The two buttons at the head of a sheet, and all that they lead to. */
export function Menu({ id, sheet, pen, onChanged }: Props) {
  const t = texts().sheetPage;
  const [errand, setErrand] = useState<Errand>();
  const { next } = sheet;
  const close = () => setErrand(undefined);
  function done(changed: Sheet) {
    onChanged(changed);
    close();
  }
  const item = (to: Exclude<Errand, "menu">) => (
    <button type="button" class="button" data-errand={to} onClick={() => setErrand(to)}>
      {t[to]}
    </button>
  );
  return (
    <>
      <button type="button" class="icon-button" aria-label={t.share} data-share onClick={() => setErrand("share")}>
        <Icon name="share" />
      </button>
      <button type="button" class="icon-button" aria-label={t.menu} data-menu onClick={() => setErrand("menu")}>
        <Icon name="settings" />
      </button>
      {errand === "menu" && (
        <Dialog title={t.menu} onClose={close}>
          <div class="sheet-stack">
            {pen && item("seating")}
            {pen && item("rename")}
            {pen && !next?.new_evening && item("newEvening")}
            {pen && item("handOver")}
            {pen && !sheet.online && item("playOnline")}
            {sheet.online && (
              <Link href={`/t/${id}`} class="button">
                {t.toTable}
              </Link>
            )}
            <a class="button" href={csvAddress(id)} download>
              {texts().sheet.csv}
            </a>
            <LanguageChoice bare />
            {next && <RulesSummary rules={next.rules} />}
          </div>
        </Dialog>
      )}
      {errand === "share" && (
        <Dialog title={t.share} onClose={close}>
          <SharedLink link={sheetLink(id)} advice={t.shareAdvice} />
        </Dialog>
      )}
      {pen && errand === "handOver" && (
        <Dialog title={t.handOver} onClose={close}>
          <SharedLink link={penLink(pen)} advice={t.handOverAdvice} />
        </Dialog>
      )}
      {pen && next && errand === "seating" && (
        <Dialog title={t.seating} onClose={close}>
          <SeatingForm
            start={next}
            known={sheet.names}
            submit={texts().sheetKeeper.apply}
            ask={(seating) => changeSeating(pen, seating)}
            onDone={done}
          />
        </Dialog>
      )}
      {pen && next && errand === "rename" && (
        <Dialog title={t.rename} onClose={close}>
          <RenameForm pen={pen} players={next.players} onDone={done} />
        </Dialog>
      )}
      {pen && errand === "newEvening" && (
        <Confirm
          deed={t.newEvening}
          question={t.reallyNewEvening}
          ask={() => changeSeating(pen, { new_evening: true })}
          onDone={done}
          onClose={close}
        />
      )}
      {pen && next && errand === "playOnline" && <HostDialog round={{ ...pen, rules: next.rules }} onClose={close} />}
    </>
  );
}
