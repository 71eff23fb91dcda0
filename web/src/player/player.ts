/** Who this browser is to the server. A cookie that no script can read says so, and outlasts the storage. */
import { signal } from "@preact/signals";
import { call } from "../net/api";
import { localStore, sessionStore } from "../storage";
import type { Player } from "../wire";

/** Undefined until the server has answered. */
export const player = signal<Player | undefined>(undefined);

const tokensPerRequest = 100;

/** The stored tokens that open more than the player is known to have. */
function tokensToAdopt({ rounds }: Player) {
  return localStore.entries().flatMap(([key, token]) => {
    const [, kind, round] = key.match(/^(token|pen):(.+)$/) ?? [];
    const role = rounds.find(({ id }) => id === round)?.you;
    const known = kind === "pen" ? role?.keeper : role?.name !== undefined;
    return round && !known ? [{ round, token }] : [];
  });
}

async function enrol(): Promise<boolean> {
  let reply = await call("POST /api/player", { body: {} });
  const tokens = reply.trouble ? [] : tokensToAdopt(reply.body);
  while (!reply.trouble && tokens.length > 0) {
    reply = await call("POST /api/player", { body: { tokens: tokens.splice(0, tokensPerRequest) } });
  }
  if (!reply.trouble) player.value = reply.body;
  return !reply.trouble;
}

let enrolment: Promise<void> | undefined;

/**
 * Resolves once the browser is a player, or that has failed; the next call then tries again. It never rejects,
 * since tokens work without a player. Tabs take turns, or each would be given a cookie of its own.
 */
export function enrolled(): Promise<void> {
  enrolment ??= (navigator.locks?.request("enrol", enrol) ?? enrol()).catch(enrol).then((done) => {
    if (!done) enrolment = undefined;
  });
  return enrolment;
}

/** Brings `player` up to date. */
export async function refreshPlayer(): Promise<void> {
  if (player.peek()) enrolment = undefined;
  await enrolled();
}

/** The keys that name the player's rounds or come from his deals. His settings and lessons are not among them. */
const personal = /^(token|pen|draft|fair|seat):|^(lastTable|sheets|daily|name|ownPuzzles)$/;

/** Clears what the browser holds of a player whom the server has deleted. */
export function forgetPlayer(): void {
  for (const key of localStore.keys()) if (personal.test(key)) localStore.removeItem(key);
  sessionStore.clear();
  player.value = undefined;
  enrolment = undefined;
}
