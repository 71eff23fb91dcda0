/** The puzzles whose card this player has found by himself. */

import { localStore } from "../storage";
import type { Listed } from "./order";

const key = "solvedPuzzles";

export function solvedPuzzles(): Set<string> {
  return new Set(JSON.parse(localStore.getItem(key) ?? "[]"));
}

export function keepSolved(id: string): void {
  localStore.setItem(key, JSON.stringify([...solvedPuzzles().add(id)]));
}

/** The first unsolved puzzle, looking on from `after` and round again. With all solved, simply the next one. */
export function nextPuzzle(puzzles: Listed[], after?: string): Listed | undefined {
  const here = puzzles.findIndex(({ id }) => id === after);
  const others = [...puzzles.slice(here + 1), ...puzzles.slice(0, Math.max(here, 0))];
  const solved = solvedPuzzles();
  return others.find(({ id }) => !solved.has(id)) ?? others[0];
}
