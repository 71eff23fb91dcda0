import type { Practice } from "../coach/protocol";
import { type Reply, request } from "../net/api";
import type { Game, Move, Seat } from "../protocol";

/** Makes `move` for the seat, if there is one; with `bots`, the others then play until it is the seat's turn. */
export function practise(game: Game, seat: Seat, options: { move?: Move; bots: boolean }): Promise<Reply<Practice>> {
  return request("practice", undefined, { game, seat, ...options });
}
