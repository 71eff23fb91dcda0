import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { callName } from "../i18n/words";
import type { Action } from "../protocol";
import { Choices } from "./Choices";
import type { Doubling } from "./steps";

interface Props {
  call: Doubling;
  act: (action: Action) => void;
}

/** Waits for the answer without limit. */
export function Question({ call, act }: Props) {
  const t = texts().table;
  return (
    <Choices title={t.questions[call]} look={call === "knock" ? "" : "question"}>
      <p>{t.stakes[call]}</p>
      <div class="choices-main">
        <button type="button" class="button" data-decline={call} onClick={() => act({ call: "pass" })}>
          {t.no}
        </button>
        <button type="button" class="button primary" data-call={call} onClick={() => act({ call })}>
          {callName(call)}
        </button>
      </div>
    </Choices>
  );
}

/** For a seat that may not double, where no other person could learn anything from its haste. */
export function PassAtOnce({ act }: Pick<Props, "act">) {
  useEffect(() => {
    act({ call: "pass" });
  }, []);
  return null;
}

const countdownSeconds = 5;

/** Among several people every page answers after the same time, so that the wait shows nobody's side. */
export function Countdown({ call, eligible, act }: Props & { eligible: boolean }) {
  const t = texts().table;
  const [left, setLeft] = useState(countdownSeconds);
  const [wanted, setWanted] = useState(false);
  // Each second is timed from the start, so that neither a tap nor a busy page moves the end.
  useEffect(() => {
    const timers = Array.from({ length: countdownSeconds }, (_, second) =>
      setTimeout(() => setLeft(second), (countdownSeconds - second) * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, []);
  useEffect(() => {
    if (left === 0) act({ call: wanted ? call : "pass" });
  }, [left]);
  return (
    <Choices title={eligible ? t.questions[call] : t.anyone(callName(call))} look="question">
      <p>{wanted ? t.willSay : eligible ? t.stakes[call] : t.sameWait}</p>
      <div class="choices-main">
        {eligible && (
          <button
            type="button"
            class={wanted ? "button primary" : "button"}
            data-call={call}
            aria-pressed={wanted}
            disabled={left === 0}
            onClick={() => setWanted(!wanted)}
          >
            {callName(call)}
          </button>
        )}
        <span class="countdown" role="timer">
          {left}
        </span>
      </div>
    </Choices>
  );
}
