import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../wire";
import { moverOf, type Step, sharedSteps, stepsOf } from "./steps";
import { delayBetween, hurriedTime } from "./timing";

export interface Playhead {
  /** The newest view of the deal being shown, which may be an earlier deal than the server's. */
  view: View;
  steps: Step[];
  at: number;
}

interface Head {
  deal: number;
  /** The steps shown so far. */
  seen: Step[];
}

/** A deal in which the viewer has already moved is resumed, as is any for an onlooker; others start at the shuffle. */
function opening(view: View, resume: boolean): Head {
  const steps = stepsOf(view);
  const resumed = resume || view.seat === null || steps.some((step) => moverOf(step) === view.seat);
  return { deal: view.deal, seen: resumed ? steps : steps.slice(0, 1) };
}

/** No more cards than these fall between two of the viewer's turns, his own included. */
const cardsBetweenTurns = 7;

/**
 * Walks one step at a time towards the newest view, however many moves the views skip or repeat.
 * Where cards have been taken back, it first returns to the last step that still stands.
 */
export function usePlayhead(newest: View, resume = false, paused = false): Playhead {
  const [head, setHead] = useState(() => opening(newest, resume));
  const kept = useRef(newest);
  if (newest.deal === head.deal) kept.current = newest;
  const view = kept.current;
  const steps = useMemo(() => stepsOf(view), [view]);
  const at = sharedSteps(head.seen, steps) - 1;
  const [shown, next] = steps.slice(at);
  const unseenCards = steps.slice(at + 1).filter((step) => step.kind === "card").length;
  const behind = unseenCards > cardsBetweenTurns || (newest.deal !== head.deal && newest.display.auction?.length > 0);
  const longest = behind ? hurriedTime : Number.POSITIVE_INFINITY;
  const lingers = paused && next?.kind === "gather" && unseenCards === 0;
  const delay = shown && next && !lingers ? Math.min(delayBetween(shown, next, view.seat), longest) : undefined;

  // What was taken back is forgotten, so that the same cards are shown again if they are played again.
  useLayoutEffect(() => {
    if (at + 1 < head.seen.length) setHead({ deal: head.deal, seen: steps.slice(0, at + 1) });
  }, [head, at]);

  // A hidden tab's timers are throttled and nobody is watching, so it skips to the end.
  useEffect(() => {
    if (document.hidden) setHead({ deal: newest.deal, seen: stepsOf(newest) });
  }, [newest]);

  // Keyed on the delay and not on the view, so that a repeated view does not restart a pause.
  useEffect(() => {
    if (delay === undefined) return;
    const timer = setTimeout(() => setHead({ deal: head.deal, seen: steps.slice(0, at + 2) }), delay);
    return () => clearTimeout(timer);
  }, [head, delay]);

  const finished = !next && newest.deal !== head.deal;
  useEffect(() => {
    if (finished && !document.hidden) setHead({ deal: newest.deal, seen: stepsOf(newest).slice(0, 1) });
  }, [finished, newest.deal]);

  return { view, steps, at };
}
