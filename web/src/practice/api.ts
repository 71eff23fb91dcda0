import { call } from "../net/api";
import type { Game, Move, Seat } from "../wire";

/** Makes `move` for the seat, if there is one; with `bots`, the others then play until it is the seat's turn. */
export function practise(game: Game, seat: Seat, options: { move?: Move; bots: boolean }) {
  return call("POST /api/practice", { body: { game, seat, ...options } });
}
