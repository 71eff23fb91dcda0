import { call, type Reply } from "../net/api";
import { path } from "../router";
import { localStore, sessionStore } from "../storage";
import { seats } from "../table/steps";
import type { Game, Seat } from "../wire";

interface Interest {
  /** The seat of the player at this screen. */
  own?: Seat | null;
  /** The seat of somebody whom he only watches. */
  watched?: Seat;
}

/** Stores a finished game, and returns the address of its review. */
export async function reviewAddress(game: Game, { own, watched }: Interest = {}): Promise<Reply<string>> {
  const reply = await call("POST /api/reviews", { body: { game } });
  if (reply.trouble) return reply;
  const { review } = reply.body;
  if (typeof own === "number") keepOwnSeat(review, own);
  if (watched !== undefined) sessionStore.setItem(`watched:${review}`, String(watched));
  sessionStore.setItem(`from:${review}`, path.value);
  return { body: `/review/${review}` };
}

export function keepOwnSeat(review: string, seat: Seat): void {
  localStore.setItem(`seat:${review}`, String(seat));
}

export function forgetOwnSeat(review: string): void {
  localStore.removeItem(`seat:${review}`);
}

function seatFrom(stored: string | null): Seat | undefined {
  return seats.find((seat) => String(seat) === stored);
}

export function ownSeat(review: string): Seat | undefined {
  return seatFrom(localStore.getItem(`seat:${review}`));
}

export function watchedSeat(review: string): Seat | undefined {
  return seatFrom(sessionStore.getItem(`watched:${review}`));
}

/** The screen from which this tab opened the review. */
export function wayBack(review: string): string {
  return sessionStore.getItem(`from:${review}`) ?? "/";
}
