import { useId, useState } from "preact/hooks";
import { choose, useChosenRules } from "../choosing/chosen";
import { Presets } from "../choosing/Presets";
import { rulesLine } from "../choosing/RulesSummary";
import { texts } from "../i18n/language";
import type { Reply } from "../net/api";
import type { Rules } from "../protocol";
import { Icon } from "../ui/Icon";
import type { Seating } from "./api";
import { Refusal, useSending } from "./sending";
import "./seating.css";

const [fewest, most] = [4, 7];

interface Props<T> {
  /** With `rules`, those stay unless the keeper asks for others. */
  start: Seating;
  /** Names to suggest. */
  known?: string[];
  submit: string;
  ask: (seating: Seating) => Promise<Reply<T>>;
  onDone: (body: T) => void;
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
export function SeatingForm<T>({ start, known = [], submit, ask, onDone }: Props<T>) {
  const t = texts().sheetKeeper;
  const id = useId();
  const chosen = useChosenRules();
  const [standing, setStanding] = useState(start.rules);
  const [seats, setSeats] = useState(() => {
    const names = (start.players ?? []).slice(0, most);
    return Array.from({ length: Math.max(fewest, names.length) }, (_, key) => ({ key, name: names[key] ?? "" }));
  });
  const [dealerKey, setDealerKey] = useState(seats.find(({ name }) => name === start.dealer)?.key ?? 0);
  const { send, sending, failure } = useSending(onDone);

  function save(event: Event) {
    event.preventDefault();
    const players = seats.map(({ name }) => name).filter((name) => name.trim());
    const dealer = seats.find(({ key }) => key === dealerKey)?.name.trim();
    send(() => ask({ players, dealer, rules: standing ? undefined : chosen }));
  }

  function remove(index: number) {
    if (seats[index]?.key === dealerKey) setDealerKey(seats[(index + 1) % seats.length]?.key ?? 0);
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
    setStanding(undefined);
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
            return (
              <li key={seat.key}>
                <label>
                  <input
                    type="radio"
                    name="dealer"
                    aria-label={t.dealer(who)}
                    checked={seat.key === dealerKey}
                    onChange={() => setDealerKey(seat.key)}
                  />
                </label>
                <input
                  class="sheet-input"
                  list={`${id}-known`}
                  maxLength={40}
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
              </li>
            );
          })}
        </ol>
        <datalist id={`${id}-known`}>
          {known.map((name) => seats.every((seat) => seat.name !== name) && <option key={name} value={name} />)}
        </datalist>
        {seats.length < most && (
          <button type="button" class="button" data-add-player onClick={add}>
            {t.addPlayer}
          </button>
        )}
      </form>
      {standing ? <StandingRules rules={standing} onChange={changeRules} /> : <Presets />}
      <Refusal failure={failure} />
      <button type="submit" form={id} class="button primary" data-seat aria-disabled={sending}>
        {submit}
      </button>
    </div>
  );
}
