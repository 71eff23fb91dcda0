import type { Action, ChosenRules, Fault, Refusal, Routes, Rules, Ticket, View } from "../wire";
import { send } from "./transport";

export type { Ticket };

/** Why a request failed, as far as the page treats the reasons differently. */
export type Trouble =
  | "offline"
  | "storage"
  | "disk"
  | "unknownTable"
  | "notSeated"
  | "stale"
  | "busy"
  | "tooLarge"
  | "full"
  | "refused"
  | "fault";

const byStatus: Record<number, Trouble> = {
  401: "notSeated",
  403: "notSeated",
  404: "unknownTable",
  409: "stale",
  413: "tooLarge",
  429: "busy",
  500: "fault",
  502: "offline",
  503: "storage",
  504: "offline",
  507: "disk",
};

export type Reply<T> = { body: T; trouble?: undefined } | { trouble: Trouble; code?: string; text?: Fault["text"] };

/** Without a token the cookie stands for the player, who may be a mere onlooker. */
export interface Admission {
  table: string;
  token?: string;
}

export function troubleOf(status: number): Trouble {
  return byStatus[status] ?? "refused";
}

const timeoutMs = 15_000;
/** A move or a poll is small and is sent again safely, so it need not wait long on a connection that has gone silent. */
export const quickMs = 6000;

async function request<T>(
  route: string,
  token?: string,
  body?: object,
  method?: string,
  id?: string,
  signal: AbortSignal = AbortSignal.timeout(timeoutMs),
): Promise<Reply<T>> {
  try {
    const reply = await send(`/api/${route}`, {
      method: method ?? (body ? "POST" : "GET"),
      headers: {
        "Content-Type": "application/json",
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(id && { "Idempotency-Key": id }),
      },
      body: body && JSON.stringify(body),
      cache: "no-store",
      signal,
    });
    if (reply.ok) return { body: await reply.json() };
    const refusal: Partial<Refusal> | null = await reply.json().catch(() => null);
    const code = refusal?.error?.code;
    return { trouble: code === "table_full" ? "full" : troubleOf(reply.status), code, text: refusal?.error?.text };
  } catch {
    return { trouble: "offline" };
  }
}

/** `id` names a request that has no body to hold it. A `signal` takes the place of the usual patience. */
export type Parts<R extends keyof Routes> = Omit<Routes[R], "reply"> & {
  token?: string;
  id?: string;
  signal?: AbortSignal;
};
export type JsonRoute = { [R in keyof Routes]: Routes[R] extends { reply: unknown } ? R : never }[keyof Routes];
type AnyParts = {
  path?: Record<string, unknown>;
  query?: Record<string, unknown>;
  body?: unknown;
  token?: string;
  id?: string;
  signal?: AbortSignal;
};

/** Sends a request whose parts and reply the route's types check. */
export function call<R extends JsonRoute>(
  route: R,
  parts: Parts<R>,
  patienceMs = timeoutMs,
): Promise<Reply<Routes[R]["reply"]>> {
  const { path = {}, query = {}, body, token, id, signal } = parts as AnyParts;
  const [method, pattern = ""] = route.split(" /api/");
  const address = pattern.replace(/{(\w+)}/g, (_, name) => `${path[name]}`);
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, `${value}`]]));
  return request(
    given.length > 0 ? `${address}?${new URLSearchParams(given)}` : address,
    token,
    body as object,
    method,
    id,
    signal ?? AbortSignal.timeout(patienceMs),
  );
}

export function fetchRules() {
  return call("GET /api/rules", {});
}

/** The rules spelled out and priced; with `wanted`, after that change. */
export function describeRules(rules: ChosenRules, wanted?: Rules) {
  return call("POST /api/rules/details", { body: { rules, wanted } });
}

export function fetchView({ table, token }: Admission): Promise<Reply<View>> {
  return call("GET /api/tables/{table}", { path: { table }, token }, quickMs);
}

export function sendAction({ table, token }: Admission, seq: number, action: Action): Promise<Reply<View>> {
  return call("POST /api/tables/{table}/actions", { path: { table }, token, body: { seq, ...action } }, quickMs);
}
