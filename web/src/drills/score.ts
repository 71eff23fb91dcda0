/** How a drill has gone in this tab. */
import { useState } from "preact/hooks";
import { sessionStore } from "../storage";

export interface Score {
  asked: number;
  right: number;
}

export function useScore(drill: string): [Score, (right: boolean) => void] {
  const key = `drill:${drill}`;
  const [score, setScore] = useState<Score>(() => JSON.parse(sessionStore.getItem(key) ?? '{"asked":0,"right":0}'));
  function note(right: boolean) {
    const next = { asked: score.asked + 1, right: score.right + Number(right) };
    sessionStore.setItem(key, JSON.stringify(next));
    setScore(next);
  }
  return [score, note];
}
