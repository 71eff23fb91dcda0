import { type Reply, request } from "../net/api";
import type { Game, Seat } from "../protocol";
import { seats } from "../table/steps";

/** Stores a finished game, and returns the address of its review. `own` is the seat of the player at this screen. */
export async function reviewAddress(game: Game, own?: Seat | null): Promise<Reply<string>> {
  const reply = await request<{ review: string }>("reviews", undefined, { game });
  if (reply.trouble) return reply;
  const { review } = reply.body;
  if (typeof own === "number") keepOwnSeat(review, own);
  sessionStorage.setItem(`from:${review}`, location.pathname);
  return { body: `/review/${review}` };
}

export function keepOwnSeat(review: string, seat: Seat): void {
  localStorage.setItem(`seat:${review}`, String(seat));
}

export function ownSeat(review: string): Seat | undefined {
  return seats.find((seat) => String(seat) === localStorage.getItem(`seat:${review}`));
}

/** The screen from which this tab opened the review. */
export function wayBack(review: string): string {
  return sessionStorage.getItem(`from:${review}`) ?? "/";
}
