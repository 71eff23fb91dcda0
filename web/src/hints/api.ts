import { type Admission, call } from "../net/api";
import type { Game, Seat } from "../wire";

export function hintAtTable({ table, token }: Admission) {
  return call("GET /api/tables/{table}/hint", { path: { table }, token });
}

export function hintInPractice(game: Game, seat: Seat) {
  return call("POST /api/practice/hint", { body: { game, seat } });
}
