import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { choose, settledRules, useChosenRules } from "../choosing/chosen";
import { Presets } from "../choosing/Presets";
import { rulesLine } from "../choosing/RulesSummary";
import { texts } from "../i18n/language";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import type { RealTable, Rules } from "../wire";
import type { Seating } from "./api";
import { sameName } from "./names";
import { type Failure, Refusal } from "./sending";
import "./seating.css";

const [fewest, usual, most] = [3, 4, 7];

interface Props {
  /** As it is now. Each part of the form follows it until the keeper changes that part. */
  table?: RealTable;
  /** The round's people, who are suggested, and seated where there is no table yet. */
  known?: string[];
  submit: string;
  sending: boolean;
  failure?: Failure;
  onSubmit: (seating: Seating) => void;
  /** Shown above the button. */
  children?: ComponentChildren;
}

interface Seat {
  key: number;
  name: string;
  /** The name that the field began with. */
  was?: string;
  /** A name typed over that one is another person's. */
  newcomer?: boolean;
}

function seatsFor(names: string[], least: number): Seat[] {
  const length = Math.min(most, Math.max(least, names.length));
  return Array.from({ length }, (_, key) => ({ key, name: names[key] ?? "", was: names[key] }));
}

function StandingRules({ rules, onChange }: { rules: Rules; onChange: () => void }) {
  return (
    <div class="presets-line">
      <p>{rulesLine(rules)}</p>
      <button type="button" data-change-rules onClick={onChange}>
        <Icon name="settings" />
        {texts().sheetKeeper.otherRules}
      </button>
    </div>
  );
}

/** Who sits where, who deals, and by which rules. */
export function SeatingForm({ table, known = [], submit, sending, failure, onSubmit, children }: Props) {
  const t = texts().sheetKeeper;
  const id = useId();
  // Loads the presets before the keeper asks for other rules.
  useChosenRules();
  const [otherRules, setOtherRules] = useState(false);
  const standing = otherRules ? undefined : table?.rules;
  const [typedSeats, setSeats] = useState<Seat[]>();
  const seats = typedSeats ?? (table ? seatsFor(table.players, fewest) : seatsFor(known, usual));
  const [picked, setPicked] = useState<Seat>();
  const dealer =
    (picked && seats.find(({ key, was }) => (picked.was ? was === picked.was : key === picked.key))) ??
    seats.find(({ was }) => table && was === table.dealer) ??
    (table ? undefined : seats[0]);

  /** The name that a seat's new one may be the mending of: not where either is plainly somebody else's. */
  function typedOver({ key, name, was }: Seat): string | undefined {
    if (!was || !known.includes(was) || !name.trim() || name.trim() === was) return undefined;
    const moved = seats.some((other) => other.key !== key && sameName(other.name, was));
    return moved || known.some((other) => other !== was && sameName(other, name)) ? undefined : was;
  }

  async function save(event: Event) {
    event.preventDefault();
    const players = seats.map(({ name }) => name).filter((name) => name.trim());
    const renames = seats.flatMap((seat) => {
      const from = typedOver(seat);
      return from && !seat.newcomer ? [{ from, to: seat.name }] : [];
    });
    onSubmit({ players, renames, dealer: dealer?.name.trim(), rules: standing ? undefined : await settledRules() });
  }

  function remove(index: number) {
    if (seats[index] === dealer) setPicked(seats[(index + 1) % seats.length]);
    setSeats(seats.toSpliced(index, 1));
  }

  function add() {
    setSeats([...seats, { key: Math.max(...seats.map(({ key }) => key)) + 1, name: "" }]);
    requestAnimationFrame(() =>
      document.getElementById(id)?.querySelector<HTMLElement>("li:last-child [list]")?.focus(),
    );
  }

  function changeRules() {
    choose(standing);
    setOtherRules(true);
  }

  // The rules lie outside the form, since their own dialog has fields too.
  return (
    <div class="seating">
      <form id={id} onSubmit={save}>
        <p aria-hidden="true">
          <span>{t.deals}</span> {t.clockwise}
        </p>
        <ol aria-label={t.clockwise}>
          {seats.map((seat, index) => {
            const label = t.player(index + 1);
            const who = seat.name || label;
            const was = typedOver(seat);
            return (
              <li key={seat.key}>
                <label>
                  <input
                    type="radio"
                    name="dealer"
                    aria-label={t.dealer(who)}
                    checked={seat === dealer}
                    onChange={() => setPicked(seat)}
                  />
                </label>
                <input
                  class="sheet-input"
                  list={`${id}-known`}
                  autocomplete="off"
                  autocapitalize="words"
                  placeholder={label}
                  aria-label={label}
                  value={seat.name}
                  onInput={(event) => setSeats(seats.with(index, { ...seat, name: event.currentTarget.value }))}
                />
                <button
                  type="button"
                  class="icon-button up"
                  aria-label={t.moveUp(who)}
                  disabled={index === 0}
                  onClick={() => setSeats(seats.toSpliced(index, 1).toSpliced(index - 1, 0, seat))}
                >
                  <Icon name="back" />
                </button>
                {seats.length > fewest && (
                  <button type="button" class="icon-button" aria-label={t.leaves(who)} onClick={() => remove(index)}>
                    <Icon name="close" />
                  </button>
                )}
                {was && (
                  <Choice
                    label={t.whoIs(seat.name.trim())}
                    options={{ same: t.samePerson(was), newcomer: t.newPerson }}
                    value={seat.newcomer ? "newcomer" : "same"}
                    onChange={(answer) => setSeats(seats.with(index, { ...seat, newcomer: answer === "newcomer" }))}
                  />
                )}
              </li>
            );
          })}
        </ol>
        <datalist id={`${id}-known`}>
          {known.map((name) => seats.every((seat) => seat.name !== name) && <option key={name} value={name} />)}
        </datalist>
        {seats.length === fewest && <p class="sheet-note">{t.three}</p>}
        {seats.length < most && (
          <button type="button" class="button" data-add-player onClick={add}>
            {t.addPlayer}
          </button>
        )}
      </form>
      {standing ? <StandingRules rules={standing} onChange={changeRules} /> : <Presets />}
      {children}
      <Refusal failure={failure} />
      <button type="submit" form={id} class="button primary" data-seat aria-disabled={sending}>
        {submit}
      </button>
    </div>
  );
}
