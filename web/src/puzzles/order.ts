import type { Difficulty, Puzzle, Theme } from "../wire";

export type Listed = Pick<Puzzle, "id" | "theme" | "difficulty">;

export const themes: Theme[] = [
  "taking",
  "giving",
  "trumps",
  "leading",
  "holding_back",
  "endgame",
  "schneider",
  "bidding",
];
export const difficulties: Difficulty[] = ["easy", "medium", "hard"];

export function groupOf(puzzles: Listed[], { theme, difficulty }: Omit<Listed, "id">): Listed[] {
  return puzzles.filter((one) => one.theme === theme && one.difficulty === difficulty);
}

/** Every theme's easy puzzles come before any harder one. */
export function inOrder(puzzles: Listed[]): Listed[] {
  return difficulties.flatMap((difficulty) => themes.flatMap((theme) => groupOf(puzzles, { theme, difficulty })));
}
