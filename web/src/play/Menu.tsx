import { useEffect, useState } from "preact/hooks";
import { EveningControls, SheetButton, Talk } from "../evening";
import { SeatControls } from "../friends/SeatControls";
import type { Visit } from "../friends/visit";
import { AidSwitches } from "../hints/Aids";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { Rules } from "../rules/Rules";
import { type Habit, habits, type Pace, pace, reducedMotion, sound } from "../settings";
import { peopleAt } from "../table/narration";
import { Choice, LanguageChoice, Switch } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";

function choosePace(choice: Pace) {
  pace.value = choice;
}

function HabitSwitches() {
  const t = texts().menu;
  return (
    <fieldset class="choice">
      <legend>{t.playing}</legend>
      {(Object.keys(habits) as Habit[]).map((habit) => (
        <Switch key={habit} label={t.habits[habit]} note={t.habitNotes[habit]} setting={habits[habit]} />
      ))}
    </fieldset>
  );
}

function Settings({ aided }: { aided?: boolean }) {
  const t = texts().menu;
  return (
    <div class="settings">
      <Choice label={t.pace} options={t.paces} value={pace.value} onChange={choosePace} />
      <LanguageChoice />
      <div>
        <Switch label={t.sound} setting={sound} />
        <Switch label={t.reducedMotion} setting={reducedMotion} />
      </div>
      <HabitSwitches />
      {aided && <AidSwitches />}
      <div class="settings-leave">
        <Link href="/" class="button">
          {texts().ui.home}
        </Link>
        <p>{t.kept}</p>
      </div>
    </div>
  );
}

/** The two buttons in the table's top bar. Both open over the deal, which stays as it is. */
export function Menu({ visit }: { visit: Visit }) {
  const { table, view, act } = visit;
  // A phone's bar has room for two buttons, so among friends the talk takes the place of the rules.
  const talks = peopleAt(view) > 1;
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
            <SheetButton table={table} view={view} />
            {talks && (
              <button type="button" class="button" onClick={() => show("rules")}>
                {rules}
              </button>
            )}
            {!view.daily && <EveningControls view={view} act={act} />}
          </div>
          <Settings aided={view.hints} />
        </Dialog>
      )}
    </>
  );
}
