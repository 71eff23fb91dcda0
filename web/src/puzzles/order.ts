import type { Difficulty, ListedPuzzle, Theme } from "../wire";

export type Listed = ListedPuzzle;

export const themes: Theme[] = [
  "bidding",
  "leading",
  "trumps",
  "taking",
  "giving",
  "holding_back",
  "schneider",
  "endgame",
];
export const difficulties: Difficulty[] = ["easy", "medium", "hard"];

/** A scope is a theme, or a theme and a difficulty, such as "giving-hard". */
export function isScope(word: string): boolean {
  return themes.some((theme) => theme === word.split("-")[0]);
}

/** The puzzles of a scope, or all where it has none. */
export function within(puzzles: Listed[], scope: string): Listed[] {
  const some = puzzles.filter(({ theme, difficulty }) => scope === theme || scope === `${theme}-${difficulty}`);
  return some.length ? some : puzzles;
}

/** The address of a puzzle. Its fragment keeps the next ones within a scope. */
export function addressOf({ id }: Listed, scope = ""): string {
  return `/puzzles/${id}${scope && `#${scope}`}`;
}
