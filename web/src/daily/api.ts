import type { Standings } from "../coach/protocol";
import { type Admission, type Reply, request } from "../net/api";
import type { Attempt } from "./attempt";

export function openDaily(name: string): Promise<Reply<Attempt>> {
  return request("daily", undefined, { name });
}

/** Asking also enters a player who has finished in the day's ranking. */
export function fetchStandings({ table, token }: Admission): Promise<Reply<Standings>> {
  return request(`tables/${table}/standings`, token, {});
}
