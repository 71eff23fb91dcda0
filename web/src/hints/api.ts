import type { Advice } from "../coach/protocol";
import { type Admission, type Reply, request } from "../net/api";
import type { Game, Seat } from "../protocol";

export function hintAtTable({ table, token }: Admission): Promise<Reply<Advice>> {
  return request(`tables/${table}/hint`, token);
}

export function hintInPractice(game: Game, seat: Seat): Promise<Reply<Advice>> {
  return request("practice/hint", undefined, { game, seat });
}
