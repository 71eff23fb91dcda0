import { ownPuzzles } from "../coach/own";
import { call, type Reply } from "../net/api";
import type { Puzzle } from "../wire";
import type { Listed } from "./order";

let listed: Listed[] | undefined;

/** The list changes only with the program, so it is fetched once. */
export async function fetchPuzzles(): Promise<Reply<Listed[]>> {
  if (!listed) {
    const reply = await call("GET /api/puzzles", {});
    if (reply.trouble) return reply;
    listed = reply.body.puzzles;
  }
  return { body: listed };
}

/** A puzzle, and the set that it belongs to: the player's own, or the server's. */
export async function findPuzzle(id: string): Promise<Reply<{ puzzle: Puzzle; set: Listed[] }>> {
  const own = ownPuzzles();
  const puzzle = own.find((one) => one.id === id);
  if (puzzle) return { body: { puzzle, set: own } };
  const [one, all] = await Promise.all([call("GET /api/puzzles/{puzzle}", { path: { puzzle: id } }), fetchPuzzles()]);
  if (one.trouble) return one;
  return all.trouble ? all : { body: { puzzle: one.body, set: all.body } };
}
