/** The puzzles that came of this player's own mistakes, the newest first. */

import { localStore } from "../storage";
import type { Puzzle } from "../wire";

const key = "ownPuzzles";
const most = 100;

export function ownPuzzles(): Puzzle[] {
  return JSON.parse(localStore.getItem(key) ?? "[]");
}

/** A deal has several reviews when their names differ, as between the table and the player's games. */
const positionOf = ({ seat, game: { hands, calls, contract, plays } }: Puzzle) =>
  JSON.stringify([seat, hands, calls, contract, plays]);

export function keepOwnPuzzle(puzzle: Puzzle): void {
  const kept = ownPuzzles();
  if (kept.some((one) => one.id === puzzle.id || positionOf(one) === positionOf(puzzle))) return;
  localStore.setItem(key, JSON.stringify([puzzle, ...kept].slice(0, most)));
}

/** Drops the puzzles whose ids begin so: those of one review. */
export function dropOwnPuzzles(prefix: string): void {
  localStore.setItem(key, JSON.stringify(ownPuzzles().filter(({ id }) => !id.startsWith(prefix))));
}
