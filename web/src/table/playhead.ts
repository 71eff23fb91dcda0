import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { View } from "../protocol";
import { moverOf, type Step, stepsOf } from "./steps";
import { delayBetween } from "./timing";

export interface Playhead {
  /** The newest view of the deal being shown, which may be an earlier deal than the server's. */
  view: View;
  steps: Step[];
  at: number;
}

/** A deal in which the viewer has already moved is resumed; any other is shown from the shuffle. */
function opening(view: View): { deal: number; at: number } {
  const steps = stepsOf(view);
  return { deal: view.deal, at: steps.some((step) => moverOf(step) === view.seat) ? steps.length - 1 : 0 };
}

/** Walks one step at a time towards the newest view, however many moves the views skip or repeat. */
export function usePlayhead(newest: View): Playhead {
  const [head, setHead] = useState(() => opening(newest));
  const kept = useRef(newest);
  if (newest.deal === head.deal) kept.current = newest;
  const view = kept.current;
  const steps = useMemo(() => stepsOf(view), [view]);
  const at = Math.min(head.at, steps.length - 1);
  const [shown, next] = steps.slice(at);
  const delay = shown && next ? delayBetween(shown, next, view.seat) : undefined;

  // Keyed on the delay and not on the view, so that a repeated view does not restart a pause.
  useEffect(() => {
    if (delay === undefined) return;
    const timer = setTimeout(() => setHead({ deal: head.deal, at: at + 1 }), delay);
    return () => clearTimeout(timer);
  }, [head.deal, at, delay]);

  const finished = !next && newest.deal !== head.deal;
  useEffect(() => {
    if (finished) setHead({ deal: newest.deal, at: 0 });
  }, [finished, newest.deal]);

  return { view, steps, at };
}
