import { type Reply, request } from "../net/api";
import type { Game, Seat } from "../protocol";

/** Stores a finished game, and returns the address of its review. `own` is the seat of the player at this screen. */
export async function reviewAddress(game: Game, own?: Seat | null): Promise<Reply<string>> {
  const reply = await request<{ review: string }>("reviews", undefined, { game });
  if (reply.trouble) return reply;
  if (typeof own === "number") localStorage.setItem(`seat:${reply.body.review}`, String(own));
  return { body: `/review/${reply.body.review}` };
}
