/** Who this browser is to the server. A cookie that no script can read says so, and outlasts the storage. */
import { computed, signal } from "@preact/signals";
import { coreFetch } from "../core/client";
import { clear } from "../core/transfer";
import { core, hasServer } from "../deployment";
import { call } from "../net/api";
import { onDevice, patienceMs } from "../net/transport";
import { localStore, sessionStore } from "../storage";
import type { Player } from "../wire";

/** Undefined until the server has answered. */
export const serverPlayer = signal<Player | undefined>(undefined);

/** Beside a server the core has a player of its own. Without one it takes the server's place. */
const besideServer = !!core && hasServer;
const devicePlayer = signal<Player | undefined>(undefined);

/** The player with his rounds on the server and on the device, the latest first. */
export const player = computed((): Player | undefined => {
  const [there, here] = [serverPlayer.value, devicePlayer.value];
  if (!there || !here) return there ?? here;
  const own = here.rounds.filter(({ id }) => !there.rounds.some((round) => round.id === id));
  return { ...there, rounds: [...there.rounds, ...own].sort((a, b) => b.at - a.at) };
});

async function askDevice(): Promise<void> {
  const reply = await coreFetch("/api/player").catch(() => undefined);
  if (reply?.ok) devicePlayer.value = await reply.json();
}

const tokensPerRequest = 100;

/** The stored tokens that open more than the player is known to have. */
function tokensToAdopt({ rounds }: Player) {
  return localStore.entries().flatMap(([key, token]) => {
    const [, kind, round] = key.match(/^(token|pen):(.+)$/) ?? [];
    const role = rounds.find(({ id }) => id === round)?.you;
    const known = kind === "pen" ? role?.keeper : role?.name !== undefined;
    return round && !known && !(besideServer && onDevice(round)) ? [{ round, token }] : [];
  });
}

async function enrol(): Promise<boolean> {
  let reply = await call("POST /api/player", { body: {} });
  const tokens = reply.trouble ? [] : tokensToAdopt(reply.body);
  while (!reply.trouble && tokens.length > 0) {
    reply = await call("POST /api/player", { body: { tokens: tokens.splice(0, tokensPerRequest) } });
  }
  if (!reply.trouble) serverPlayer.value = reply.body;
  return !reply.trouble;
}

let attempt: { ended: Promise<void>; overdue: Promise<void> } | undefined;

/** Tabs take turns, or each would be given a cookie of its own. After a failure the next call tries again. */
function begin() {
  attempt ??= {
    ended: (navigator.locks?.request("enrol", enrol) ?? enrol()).catch(enrol).then((done) => {
      if (!done) attempt = undefined;
    }),
    overdue: new Promise((resolve) => setTimeout(resolve, patienceMs)),
  };
  return attempt;
}

/** Resolves once the browser is a player, or that has failed. It never rejects, since tokens work without a player. */
export const enrolment = () => begin().ended;

/** As `enrolment`, but a silent server does not hold up what the core can do. */
export function enrolled(): Promise<void> {
  const { ended, overdue } = begin();
  return besideServer ? Promise.race([ended, overdue]) : ended;
}

/** Brings `player` up to date. */
export async function refreshPlayer(): Promise<void> {
  if (serverPlayer.peek()) attempt = undefined;
  if (besideServer) void askDevice();
  await enrolled();
}

/** The keys that name the player's rounds or come from his deals. His settings and lessons are not among them. */
const personal =
  /^(token|pen|draft|copy|fair|seat|daily|organiser|entrant):|^(lastTable|sheets|daily|name|muted|ownPuzzles)$/;

/** Clears what the browser holds of a player whom the server has deleted. */
export async function forgetPlayer(): Promise<void> {
  for (const key of localStore.keys()) if (personal.test(key)) localStore.removeItem(key);
  sessionStore.clear();
  // The core lets go of what it holds in memory, and then reviews go too, which are nobody's.
  if (core) {
    await coreFetch("/api/player", { method: "DELETE" }).catch(() => {});
    await clear().catch(() => {});
  }
  serverPlayer.value = undefined;
  devicePlayer.value = undefined;
  attempt = undefined;
}
