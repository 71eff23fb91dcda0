/** The puzzles that came of this player's own mistakes, the newest first. */
import type { Puzzle } from "../wire";

const key = "ownPuzzles";
const most = 100;

export function ownPuzzles(): Puzzle[] {
  return JSON.parse(localStorage.getItem(key) ?? "[]");
}

export function keepOwnPuzzle(puzzle: Puzzle): void {
  const kept = ownPuzzles();
  if (kept.some(({ id }) => id === puzzle.id)) return;
  localStorage.setItem(key, JSON.stringify([puzzle, ...kept].slice(0, most)));
}
