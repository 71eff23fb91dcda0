import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { spokenCall, tableTexts } from "../i18n/dialect";
import type { Action } from "../wire";
import { Choices } from "./Choices";
import type { Doubling } from "./steps";

interface Props {
  call: Doubling;
  act: (action: Action) => void;
}

/** Waits for the answer without limit. */
export function Question({ call, act }: Props) {
  const t = tableTexts();
  return (
    <Choices title={t.questions[call]} look={call === "knock" ? "" : "question"}>
      <p>{t.stakes[call]}</p>
      <div class="choices-main">
        <button type="button" class="button" data-decline={call} onClick={() => act({ call: "pass" })}>
          {t.no}
        </button>
        <button type="button" class="button primary" data-call={call} onClick={() => act({ call })}>
          {spokenCall(call)}
        </button>
      </div>
    </Choices>
  );
}

/** For a seat that may not double or is not to be asked, where no other person could learn anything from its haste. */
export function PassAtOnce({ act }: Pick<Props, "act">) {
  useEffect(() => {
    act({ call: "pass" });
  }, []);
  return null;
}

const countdownSeconds = 5;
/** A page that its person is not using answers only so that a closed device cannot block the table. */
const fallbackSeconds = 30;

interface CountdownProps extends Props {
  eligible: boolean;
  /** The person last used another page. */
  elsewhere: boolean;
  /** He is not to be asked, so the same time passes with nothing shown. */
  silent: boolean;
}

/** Each second is timed from the start, so that neither a tap nor a busy page moves the end. */
function useCountdown(seconds: number): number {
  const [left, setLeft] = useState(seconds);
  useEffect(() => {
    const timers = Array.from({ length: seconds + 1 }, (_, second) =>
      setTimeout(() => setLeft(second), (seconds - second) * 1000),
    );
    return () => timers.forEach(clearTimeout);
  }, [seconds]);
  return left;
}

/**
 * Among several people every page answers after the same time, so that the wait shows nobody's side. Only where
 * another page of the same person has been counting does a call go at once, since that page might pass first.
 */
export function Countdown({ call, eligible, elsewhere, silent, act }: CountdownProps) {
  const t = tableTexts();
  const left = useCountdown(elsewhere ? fallbackSeconds : countdownSeconds);
  const [wanted, setWanted] = useState(false);
  const contested = useRef(false);
  contested.current ||= elsewhere;
  const answered = useRef(false);
  const due = left === 0 || (wanted && contested.current);
  useLayoutEffect(() => {
    if (!due || answered.current) return;
    answered.current = true;
    act({ call: wanted ? call : "pass" });
  }, [due]);
  if (silent) return null;
  return (
    <Choices title={eligible ? t.questions[call] : t.anyone(spokenCall(call))} look="question">
      <p>{wanted ? t.willSay : eligible ? t.stakes[call] : t.sameWait}</p>
      <div class="choices-main">
        {eligible && (
          <button
            type="button"
            class={wanted ? "button primary" : "button"}
            data-call={call}
            aria-pressed={wanted}
            disabled={due || answered.current}
            onClick={() => setWanted(!wanted)}
          >
            {spokenCall(call)}
          </button>
        )}
        <span class="countdown" role="timer">
          {left}
        </span>
      </div>
    </Choices>
  );
}
