import { ownPuzzles } from "../coach/own";
import { call, type Reply } from "../net/api";
import type { Puzzle } from "../wire";
import { inOrder, type Listed, themes } from "./order";
import { nextPuzzle } from "./solved";

export async function fetchPuzzles(): Promise<Reply<Listed[]>> {
  const reply = await call("GET /api/puzzles", {});
  return reply.trouble ? reply : { body: inOrder(reply.body.puzzles) };
}

/** A puzzle, and the set that it belongs to: the player's own, or the server's. */
export async function findPuzzle(id: string): Promise<Reply<{ puzzle: Puzzle; set: Listed[] }>> {
  const own = ownPuzzles();
  const puzzle = own.find((one) => one.id === id);
  if (puzzle) return { body: { puzzle, set: own } };
  if (themes.some((theme) => theme === id)) {
    const { body = [] } = await fetchPuzzles();
    id = nextPuzzle(body.filter(({ theme }) => theme === id))?.id ?? id;
  }
  const [one, all] = await Promise.all([call("GET /api/puzzles/{puzzle}", { path: { puzzle: id } }), fetchPuzzles()]);
  if (one.trouble) return one;
  return all.trouble ? all : { body: { puzzle: one.body, set: all.body } };
}
