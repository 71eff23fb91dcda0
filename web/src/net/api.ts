import type { Action, ApiError, Game, Level, Preset, Rules, View } from "../protocol";

/** Why a request failed, as far as the page treats the reasons differently. */
export type Trouble =
  "offline" | "storage" | "unknownTable" | "notSeated" | "stale" | "busy" | "tooLarge" | "full" | "refused";

const byStatus: Record<number, Trouble> = {
  401: "notSeated",
  403: "notSeated",
  404: "unknownTable",
  409: "stale",
  413: "tooLarge",
  429: "busy",
  502: "offline",
  503: "storage",
  504: "offline",
};

export type Reply<T> = { body: T; trouble?: undefined } | { trouble: Trouble; code?: string };

/** What opens one seat at one table. */
export interface Ticket {
  table: string;
  token: string;
}

/** Without a token it opens the onlooker's view. */
export interface Admission {
  table: string;
  token?: string;
}

export function troubleOf(status: number): Trouble {
  return byStatus[status] ?? "refused";
}

const timeoutMs = 15_000;

export async function request<T>(route: string, token?: string, body?: object, method?: string): Promise<Reply<T>> {
  try {
    const reply = await fetch(`/api/${route}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (reply.ok) return { body: await reply.json() };
    const refusal: { error?: ApiError } | null = await reply.json().catch(() => null);
    const code = refusal?.error?.code;
    return { trouble: code === "table_full" ? "full" : troubleOf(reply.status), code };
  } catch {
    return { trouble: "offline" };
  }
}

/** The bots move without a pause, since the page sets the pace at which their moves are shown. */
export function createTable(level: Level, rules?: Game["rules"]): Promise<Reply<Ticket>> {
  return request("tables", undefined, { rules, bots: 3, level, pace: 0 });
}

/** A table that waits for friends. `clock` is the seconds for a move, or 0 for no limit. */
export function hostTable(
  setup: {
    name: string;
    clock: number;
    hints: boolean;
    level: Level;
    rules?: Game["rules"];
  },
  round?: { sheet: string; token: string },
): Promise<Reply<Ticket>> {
  return request("tables", round?.token, { ...setup, bots: 0, sheet: round?.sheet });
}

export function takeSeat(table: string, name: string): Promise<Reply<{ token: string }>> {
  return request(`tables/${table}/seats`, undefined, { name });
}

/** The rule sets that the server offers, and the one that a table gets unasked. */
export interface Offer {
  presets: Record<Preset, Rules>;
  default: Rules;
}

export function fetchRules(): Promise<Reply<Offer>> {
  return request("rules");
}

export function spellOut(rules: Game["rules"]): Promise<Reply<Rules>> {
  return request("rules", undefined, typeof rules === "object" ? rules : { preset: rules });
}

export function fetchView({ table, token }: Admission): Promise<Reply<View>> {
  return request(`tables/${table}`, token);
}

export function sendAction({ table, token }: Admission, seq: number, action: Action): Promise<Reply<View>> {
  return request(`tables/${table}/actions`, token, { seq, ...action });
}

/** The token travels as a subprotocol: a socket can set no header, and addresses end up in logs. */
export function openSocket({ table, token }: Admission): WebSocket {
  const protocols = token ? ["schafkopf", token] : ["schafkopf"];
  return new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`, protocols);
}
