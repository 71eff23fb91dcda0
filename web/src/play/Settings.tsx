import type { ComponentChildren } from "preact";
import { AidSwitches } from "../hints/Aids";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { cardSounds, type Habit, habits, type Pace, pace, reducedMotion, sound, speaksDialect } from "../settings";
import { Choice, LanguageChoice, Switch } from "../ui/Choice";
import { DeckChoice } from "../ui/DeckChoice";

function choosePace(choice: Pace) {
  pace.value = choice;
}

/** Opening one closes the others, and brings all of it into sight. */
function Group({ id, title, children }: { id: string; title: string; children: ComponentChildren }) {
  return (
    <details
      name="settings"
      data-settings={id}
      onToggle={({ currentTarget }) => currentTarget.open && currentTarget.scrollIntoView({ block: "nearest" })}
    >
      <summary>{title}</summary>
      {children}
    </details>
  );
}

export function Settings({ aided, leaving }: { aided?: boolean; leaving?: string }) {
  const { menu: t, dialect, hints, ui } = texts();
  return (
    <div class="settings">
      <Choice label={t.pace} options={t.paces} value={pace.value} onChange={choosePace} />
      <div>
        <LanguageChoice />
        {dialect && <Switch label={dialect.label} note={dialect.sample} setting={speaksDialect} />}
      </div>
      <div class="settings-groups">
        <Group id="senses" title={t.senses}>
          <DeckChoice />
          <Switch label={t.cardSounds} setting={cardSounds} />
          <Switch label={t.sound} setting={sound} />
          <Switch label={t.reducedMotion} setting={reducedMotion} />
        </Group>
        <Group id="habits" title={t.playing}>
          <fieldset class="choice">
            <legend class="visually-hidden">{t.playing}</legend>
            {(Object.keys(habits) as Habit[]).map((habit) => (
              <Switch key={habit} label={t.habits[habit]} note={t.habitNotes[habit]} setting={habits[habit]} />
            ))}
          </fieldset>
        </Group>
        {aided && (
          <Group id="aids" title={hints.aids}>
            <AidSwitches />
          </Group>
        )}
      </div>
      <div class="settings-leave">
        <Link href="/" class="button">
          {ui.home}
        </Link>
        <p>{leaving ?? t.kept}</p>
      </div>
    </div>
  );
}
