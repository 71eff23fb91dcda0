import { type Admission, call, type Reply } from "../net/api";
import { requestOnce } from "../net/repeatable";
import type { Standings } from "../wire";
import type { Attempt } from "./attempt";

export function openDaily(name: string): Promise<Reply<Attempt>> {
  return requestOnce("POST /api/daily", { body: { name } });
}

/** Asking also enters a player who has finished in the day's ranking. */
export function fetchStandings({ table, token }: Admission): Promise<Reply<Standings>> {
  return call("POST /api/tables/{table}/standings", { path: { table }, token });
}
