import type { Action, Game, Level, Preset, Rules, View } from "../protocol";

/** Why a request failed, as far as the page treats the reasons differently. */
export type Trouble = "offline" | "storage" | "unknownTable" | "notSeated" | "stale" | "busy" | "refused";

const byStatus: Record<number, Trouble> = {
  401: "notSeated",
  403: "notSeated",
  404: "unknownTable",
  409: "stale",
  429: "busy",
  502: "offline",
  503: "storage",
  504: "offline",
};

export type Reply<T> = { body: T; trouble?: undefined } | { trouble: Trouble };

/** What opens one seat at one table. */
export interface Ticket {
  table: string;
  token: string;
}

const timeoutMs = 15_000;

async function request<T>(route: string, token?: string, body?: object): Promise<Reply<T>> {
  try {
    const reply = await fetch(`/api/${route}`, {
      method: body ? "POST" : "GET",
      headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal: AbortSignal.timeout(timeoutMs),
    });
    return reply.ok ? { body: await reply.json() } : { trouble: byStatus[reply.status] ?? "refused" };
  } catch {
    return { trouble: "offline" };
  }
}

/** The bots move without a pause, since the page sets the pace at which their moves are shown. */
export function createTable(level: Level, rules?: Game["rules"]): Promise<Reply<Ticket>> {
  return request("tables", undefined, { rules, bots: 3, level, pace: 0 });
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

export function fetchView({ table, token }: Ticket): Promise<Reply<View>> {
  return request(`tables/${table}`, token);
}

export function sendAction({ table, token }: Ticket, seq: number, action: Action): Promise<Reply<View>> {
  return request(`tables/${table}/actions`, token, { seq, ...action });
}

/** The token travels as a subprotocol: a socket can set no header, and addresses end up in logs. */
export function openSocket({ table, token }: Ticket): WebSocket {
  return new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/tables/${table}/socket`, ["schafkopf", token]);
}
