/** What this player has solved and missed, his rating, and the puzzle that suits him next. */

import { localStore } from "../storage";
import type { Difficulty } from "../wire";
import type { Listed } from "./order";

const keys = { solved: "solvedPuzzles", missed: "missedPuzzles", rating: "puzzleRating" };

interface Miss {
  id: string;
  /** When it was last missed, in milliseconds since 1970. */
  at: number;
  shown: boolean;
}

/** A little under a day, so that a player who comes at the same hour finds yesterday's misses. */
const restMs = 20 * 60 * 60 * 1000;

export function solvedPuzzles(): Set<string> {
  return new Set(JSON.parse(localStore.getItem(keys.solved) ?? "[]"));
}

function misses(): Miss[] {
  return JSON.parse(localStore.getItem(keys.missed) ?? "[]");
}

/** A time far ahead comes of a wrong clock, and must not hide the puzzle for good. */
const isDue = ({ at }: Miss) => Math.abs(Date.now() - at) >= restMs;

function keepMiss(id: string, miss?: Miss): void {
  const others = misses().filter((one) => one.id !== id);
  localStore.setItem(keys.missed, JSON.stringify(miss ? [...others, miss] : others));
}

/** The missed puzzles that have come back, the oldest first. */
export function duePuzzles(puzzles: Listed[]): Listed[] {
  return misses().flatMap((miss) => (isDue(miss) && puzzles.find(({ id }) => id === miss.id)) || []);
}

/** Elo ratings. A player's moves by at most `step`, and he is served what he should solve about two times in three. */
const ratings: Record<Difficulty, number> = { easy: 800, medium: 1100, hard: 1400 };
const step = 64;
const headStart = 100;

export function rating(): number {
  return Number(localStore.getItem(keys.rating)) || ratings.easy;
}

/** Only the first answer to a puzzle is rated. */
function rate({ id, difficulty }: Listed, found: boolean): void {
  if (solvedPuzzles().has(id) || misses().some((miss) => miss.id === id)) return;
  const expected = 1 / (1 + 10 ** ((ratings[difficulty] - rating()) / 400));
  localStore.setItem(keys.rating, String(Math.round(rating() + step * (Number(found) - expected))));
}

const restingMiss = (id: string) => misses().find((miss) => miss.id === id && !isDue(miss));

/** Notes a wrong answer, or that the solution was shown. */
export function noteMissed(puzzle: Listed, shown: boolean): void {
  const { id } = puzzle;
  rate(puzzle, false);
  keepMiss(id, { id, at: Date.now(), shown: shown || !!restingMiss(id)?.shown });
}

/** Notes the right answer. It does not count while the solution is fresh, and clears a miss only once that has come back. */
export function noteFound(puzzle: Listed): { counts: boolean; returns: boolean } {
  const resting = restingMiss(puzzle.id);
  rate(puzzle, true);
  if (!resting) keepMiss(puzzle.id);
  if (!resting?.shown) localStore.setItem(keys.solved, JSON.stringify([...solvedPuzzles().add(puzzle.id)]));
  return { counts: !resting?.shown, returns: !!resting };
}

/** The puzzles opened since the page was loaded, in order, so that one that is skipped stays away. */
const opened = new Set<string>();

export function noteOpened(id: string): void {
  opened.delete(id);
  opened.add(id);
}

/** Spreads the puzzles of a difficulty over its band and a little beyond, which mixes the themes and softens the steps. */
function levelOf({ id, difficulty }: Listed): number {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 401, 0);
  return ratings[difficulty] + hash - 200;
}

/** A missed puzzle that is due, or else the new one nearest to the player's level, or else the one longest unseen. */
export function nextPuzzle(puzzles: Listed[], after?: string): Listed | undefined {
  const others = puzzles.filter(({ id }) => id !== after);
  const unopened = others.filter(({ id }) => !opened.has(id));
  const solved = solvedPuzzles();
  const missed = new Set(misses().map(({ id }) => id));
  const aim = rating() - headStart;
  const order = [...opened];
  const least = (list: Listed[], by: (one: Listed) => number) => [...list].sort((a, b) => by(a) - by(b))[0];
  const isNew = ({ id }: Listed) => !solved.has(id) && !missed.has(id);
  return (
    duePuzzles(unopened)[0] ??
    least(unopened.filter(isNew), (one) => Math.abs(levelOf(one) - aim)) ??
    least(others, ({ id }) => order.indexOf(id))
  );
}
