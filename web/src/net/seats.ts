/** The requests that give this browser a seat. */
import type { Game, Level } from "../wire";
import type { Reply, Ticket } from "./api";
import { requestOnce } from "./repeatable";

/** The bots move without a pause, since the page sets the pace at which their moves are shown. */
export function createTable(level: Level, rules?: Game["rules"]): Promise<Reply<Ticket>> {
  return requestOnce("POST /api/tables", { body: { rules, bots: 3, level, pace: 0 } });
}

/** A table that waits for friends. `clock` is the seconds for a move, or 0 for no limit. */
export function hostTable(
  setup: { name: string; chairs: number; clock: number; hints: boolean; level: Level; rules?: Game["rules"] },
  round?: { sheet: string; token?: string },
): Promise<Reply<Ticket>> {
  return requestOnce("POST /api/tables", { token: round?.token, body: { ...setup, bots: 0, sheet: round?.sheet } });
}

export function takeSeat(table: string, name: string, askForChair?: boolean) {
  return requestOnce("POST /api/tables/{table}/seats", { path: { table }, body: { name, ask_for_chair: askForChair } });
}
