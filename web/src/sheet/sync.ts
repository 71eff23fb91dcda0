/** Carries a copy's outbox to the server, and the answer back. The core decides what either means. */
import { signal } from "@preact/signals";
import { call, quickMs, type Trouble } from "../net/api";
import { hasCopy, keepsCopies, noteCopy } from "../net/copies";
import { onDevice, patienceMs } from "../net/transport";
import { enrolment } from "../player/player";
import type { SyncRequest } from "../wire";
import { penFor } from "./shelf";

/** Why the last attempt did not get through. */
export const obstacle = signal<Trouble | undefined>(undefined);

/** These say that the server will not take this keeper's rows, however often they are sent. */
const refusals = ["no_sheet", "no_token", "wrong_token"];
/** A request that is larger than this gets the time that a slow link needs. */
const fewCommands = 10;

async function deliver(sheet: string, body: SyncRequest) {
  if (body.opening) await enrolment();
  const small = body.head.seq > 0 && (body.commands?.length ?? 0) <= fewCommands;
  const ask = (token?: string) =>
    call("POST /api/sheets/{sheet}/sync", { path: { sheet }, body, token }, small ? quickMs : undefined);
  const token = penFor(sheet)?.token;
  const reply = await ask(token);
  return token && reply.trouble === "notSeated" ? ask() : reply;
}

async function exchange(sheet: string): Promise<boolean> {
  const path = { sheet };
  const outbox = await call("GET /api/device/sheets/{sheet}/outbox", { path });
  if (outbox.trouble) return false;
  const answer = await deliver(sheet, outbox.body);
  const refusal = refusals.find((code) => answer.trouble && answer.code === code);
  obstacle.value = refusal ? undefined : answer.trouble;
  if (obstacle.value) return false;
  const { head, commands = [] } = outbox.body;
  const reply = answer.trouble ? undefined : answer.body;
  const body = { head, sent: commands.map(({ id = "" }) => id), reply, refusal };
  const state = await call("POST /api/device/sheets/{sheet}/outbox", { path, body });
  if (state.trouble) return false;
  if (state.body.again) return exchange(sheet);
  noteCopy(sheet, !state.body.exists ? undefined : !reply || reply.clash ? "held" : "level");
  return true;
}

const underWay = new Map<string, Promise<boolean>>();
const queued = new Map<string, Promise<boolean>>();

/** Makes a copy of a sheet or brings it up to date, and tells whether the server answered. It begins after this call. */
export function syncSheet(sheet: string): Promise<boolean> {
  if (!keepsCopies || onDevice(sheet)) return Promise.resolve(true);
  const next =
    queued.get(sheet) ??
    Promise.resolve(underWay.get(sheet)).then(() => {
      queued.delete(sheet);
      underWay.set(sheet, next);
      return exchange(sheet);
    });
  queued.set(sheet, next);
  return next;
}

/** As `syncSheet`, but makes no copy. */
export const syncCopy = async (sheet: string) => !hasCopy(sheet) || syncSheet(sheet);

/** A keeper pockets his phone once a row shows as saved, so a server that is within reach gets a moment to take it first. */
export async function flush(sheet: string): Promise<void> {
  if (!obstacle.value) await Promise.race([syncCopy(sheet), new Promise((over) => setTimeout(over, patienceMs))]);
}

export async function dropCopy(sheet: string): Promise<void> {
  if (!hasCopy(sheet)) return;
  await call("DELETE /api/device/sheets/{sheet}", { path: { sheet } });
  noteCopy(sheet, undefined);
}
