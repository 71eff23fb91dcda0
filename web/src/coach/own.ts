/** The puzzles that came of this player's own mistakes, the newest first. */

import { localStore } from "../storage";
import type { Puzzle } from "../wire";

const key = "ownPuzzles";
const most = 100;

export function ownPuzzles(): Puzzle[] {
  return JSON.parse(localStore.getItem(key) ?? "[]");
}

export function keepOwnPuzzle(puzzle: Puzzle): void {
  const kept = ownPuzzles();
  if (kept.some(({ id }) => id === puzzle.id)) return;
  localStore.setItem(key, JSON.stringify([puzzle, ...kept].slice(0, most)));
}

/** Drops the puzzles whose ids begin so: those of one review. */
export function dropOwnPuzzles(prefix: string): void {
  localStore.setItem(key, JSON.stringify(ownPuzzles().filter(({ id }) => !id.startsWith(prefix))));
}
