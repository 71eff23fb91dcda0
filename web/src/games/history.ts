/** Keeps the player's games complete and graded. Where the core runs it does all; else the server does, while he looks on. */
import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { coreFetch, coreReady } from "../core/client";
import { core } from "../deployment";
import { downloadDeals, uploadDeals } from "../device/uploads";
import { call, type JsonRoute, type Parts } from "../net/api";
import { keepsCopies } from "../net/copies";
import { onDevice, whenReady } from "../net/transport";
import { enrolment } from "../player/player";
import type { Graded } from "../wire";

/** A core that takes longer is still being fetched, so the server answers meanwhile. */
const coreStartMs = 4000;
const retryMs = 5000;
/** So many are graded at a stretch while nobody looks, which spares the battery of a device that has just copied a long history. */
const unwatchedDeals = 40;

/** Counts the changes to his games. */
export const revision = signal(0);

/** The server may have games that the device lacks. */
export const incomplete = signal(false);

/** The latest attempt to grade has failed. */
export const stalled = signal(false);

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

let coreAwaited: Promise<unknown> | undefined;

/** Resolves once it is clear who answers for his games. */
async function settled(): Promise<void> {
  coreAwaited ??= core && Promise.race([whenReady(), pause(coreStartMs)]);
  await coreAwaited;
  if (!coreReady.value) await enrolment();
}

export async function ask<R extends JsonRoute>(route: R, parts: Parts<R>) {
  await settled();
  return call(route, parts);
}

let watchers = 0;
let allowance = 0;
let grading = false;
let leaving = new AbortController();

async function gradeSome(): Promise<Graded | undefined> {
  const request = { method: "POST", body: "{}" };
  try {
    const reply = await (coreReady.value
      ? coreFetch("/api/games/grades", request)
      : fetch("/api/games/grades", { ...request, signal: leaving.signal }));
    return reply.ok ? await reply.json() : undefined;
  } catch {
    return undefined;
  }
}

/** A call during a run is not lost: the run then asks once more. */
let calls = 0;

async function grade(): Promise<void> {
  allowance = unwatchedDeals;
  calls++;
  if (grading) return;
  grading = true;
  while (watchers > 0 || (coreReady.value && allowance > 0)) {
    const answered = calls;
    const done = await gradeSome();
    stalled.value = !done && watchers > 0;
    if (done?.graded) revision.value++;
    if (done?.ungraded === 0 && answered === calls) break;
    allowance = done ? allowance - done.graded : 0;
    if (stalled.value) await pause(retryMs);
  }
  grading = false;
}

/** Tells the screens, the server and the grading that the device's games have changed. */
export function changed(): void {
  revision.value++;
  if (coreReady.value) void uploadDeals();
  void grade();
}

async function catchUp(): Promise<void> {
  if (!keepsCopies || !coreReady.value) return;
  await uploadDeals();
  incomplete.value = !(await downloadDeals());
  revision.value++;
  void grade();
}

export function afterDeal(table: string): void {
  if (!onDevice(table)) return void catchUp();
  void uploadDeals();
  revision.value++;
  void grade();
}

/** Takes up what an earlier visit has left ungraded. */
export function startGrading(): void {
  effect(() => void (coreReady.value && setTimeout(grade)));
}

/** For a screen that shows his games: brings them up to date, and has them graded until he leaves. */
export function useHistory(): void {
  useEffect(() => {
    watchers++;
    void settled().then(grade);
    return () => {
      if (--watchers > 0) return;
      leaving.abort();
      leaving = new AbortController();
    };
  }, []);
  useEffect(() => void catchUp(), [coreReady.value]);
}
