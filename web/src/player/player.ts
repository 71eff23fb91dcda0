/** Who this browser is to the server. A cookie that no script can read says so, and outlasts the storage. */
import { signal } from "@preact/signals";
import { request } from "../net/api";

export interface ListedRound {
  id: string;
  at: number;
  people: string[];
  bots: string[];
  real_cards?: boolean;
  table?: { stage: "lobby" | "running" | "ended"; deal?: number; daily?: string };
  you: { name?: string; seated?: boolean; keeper?: boolean };
}

export interface Player {
  name: string;
  rounds: ListedRound[];
}

/** Undefined until the server has answered. */
export const player = signal<Player | undefined>(undefined);

const tokensPerRequest = 100;

/** The stored tokens that open more than the player is known to have. */
function tokensToAdopt({ rounds }: Player) {
  return Object.entries(localStorage).flatMap(([key, token]) => {
    const [, kind, round] = key.match(/^(token|pen):(.+)$/) ?? [];
    const role = rounds.find(({ id }) => id === round)?.you;
    const known = kind === "pen" ? role?.keeper : role?.name !== undefined;
    return round && !known ? [{ round, token }] : [];
  });
}

async function enrol(): Promise<boolean> {
  let reply = await request<Player>("player", undefined, {});
  const tokens = reply.trouble ? [] : tokensToAdopt(reply.body);
  while (!reply.trouble && tokens.length > 0) {
    reply = await request<Player>("player", undefined, { tokens: tokens.splice(0, tokensPerRequest) });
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
