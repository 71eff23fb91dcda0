import { useEffect, useState } from "preact/hooks";
import { EveningControls, SheetButton, Talk } from "../evening";
import { SeatControls } from "../friends/SeatControls";
import type { Visit } from "../friends/visit";
import { texts } from "../i18n/language";
import { Rules } from "../rules/Rules";
import { peopleAt } from "../table/narration";
import { RankingLink } from "../tournament/online/AtTable";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Settings } from "./Settings";

/** The two buttons in the table's top bar. Both open over the deal, which stays as it is. */
export function Menu({ visit }: { visit: Visit }) {
  const { table, view, act } = visit;
  // A phone's bar has room for two buttons, so among friends the talk takes the place of the rules.
  const talks = peopleAt(view) + (view.public ? (view.evening.queue?.length ?? 0) : 0) > 1;
  const [shown, show] = useState<"rules" | "settings">();
  const close = () => show(undefined);
  // The evening is ended from this menu, which would then hide who owes whom.
  useEffect(() => {
    if (view.evening.ended) close();
  }, [view.evening.ended]);
  const { rules } = texts().ui;
  const { settings } = texts().menu;
  return (
    <>
      {talks ? (
        <Talk view={view} act={act} />
      ) : (
        <button type="button" class="icon-button" aria-label={rules} title={rules} onClick={() => show("rules")}>
          <Icon name="book" />
        </button>
      )}
      <button
        type="button"
        class="icon-button"
        aria-label={settings}
        title={settings}
        data-menu
        onClick={() => show("settings")}
      >
        <Icon name="settings" />
      </button>
      {shown === "rules" && (
        <Dialog title={rules} onClose={close} wide>
          <Rules rules={view.display.rules} heading="h3" summary />
        </Dialog>
      )}
      {shown === "settings" && (
        <Dialog title={settings} onClose={close}>
          <div class="menu-entries">
            <SeatControls visit={visit} onDone={close} />
            {view.tournament && <RankingLink slot={view.tournament} />}
            <SheetButton table={table} view={view} />
            {talks && (
              <button type="button" class="button" onClick={() => show("rules")}>
                {rules}
              </button>
            )}
            {!view.daily && <EveningControls view={view} act={act} />}
          </div>
          <Settings aided={view.hints} leaving={view.tournament && texts().menu.botPlaysOn} />
        </Dialog>
      )}
    </>
  );
}
