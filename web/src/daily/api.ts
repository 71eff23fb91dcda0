import { type Admission, call, type Reply } from "../net/api";
import { requestOnce } from "../net/repeatable";
import { refreshPlayer } from "../player/player";
import type { CoachedPreset } from "../settings";
import type { Day, Standings } from "../wire";
import type { Attempt } from "./attempt";

/** The server's day is the one that counts, since a device's date may be wrong. */
export async function fetchDay(): Promise<Reply<Day>> {
  await refreshPlayer();
  return call("GET /api/daily", {});
}

export function openDaily(name: string, rules: CoachedPreset): Promise<Reply<Attempt>> {
  return requestOnce("POST /api/daily", { body: { name, rules } });
}

/** Asking also enters a player who has finished in the day's ranking. */
export function fetchStandings({ table, token }: Admission): Promise<Reply<Standings>> {
  return call("POST /api/tables/{table}/standings", { path: { table }, token });
}
