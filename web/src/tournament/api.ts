import { call, type Reply, troubleOf } from "../net/api";
import { enrolled } from "../player/player";
import { urlOf } from "../router";
import { csvQuery } from "../sheet/api";
import { localStore } from "../storage";
import type { EntrantList, Fault, OpenTournamentRequest, OrganiserToken } from "../wire";

/** The screen of a tournament, or one below it such as "desk" or "seating/2". */
export function screenOf(id: string, part?: string): string {
  return part ? `/tournament/${id}/${part}` : `/tournament/${id}`;
}

/** A browser sends the fragment to no server. */
export function organiserLink({ tournament, token }: OrganiserToken): string {
  return `${urlOf(screenOf(tournament, "desk"))}#${token}`;
}

export function csvAddress(id: string): string {
  return `/api/tournaments/${id}/csv?${csvQuery()}`;
}

const tokenKey = (id: string) => `organiser:${id}`;

/** The parts that name a tournament and its organiser. Without a token the cookie stands for him. */
export function asOrganiser<Path extends object>(id: string, path?: Path) {
  return { path: { tournament: id, ...(path as Path) }, token: localStore.getItem(tokenKey(id)) ?? undefined };
}

export function holdsToken(id: string): boolean {
  return localStore.getItem(tokenKey(id)) !== null;
}

function keepToken(reply: Reply<OrganiserToken>): Reply<OrganiserToken> {
  if (!reply.trouble) localStore.setItem(tokenKey(reply.body.tournament), reply.body.token);
  return reply;
}

export async function openTournament(body: OpenTournamentRequest): Promise<Reply<OrganiserToken>> {
  await enrolled();
  return keepToken(await call("POST /api/tournaments", { body }));
}

/** Takes up the token of an organiser's link or, without one, gives an organiser the token for such a link. */
export async function organise(id: string, linked?: string): Promise<Reply<OrganiserToken>> {
  await enrolled();
  const parts = asOrganiser(id);
  const token = linked ?? parts.token;
  return keepToken(await call("POST /api/tournaments/{tournament}/organisers", { ...parts, token }));
}

export function fetchPens(id: string, round: number) {
  return call("POST /api/tournaments/{tournament}/rounds/{round}/pens", asOrganiser(id, { round }));
}

/** A tournament that is gone already may have been deleted by an attempt whose answer got lost. */
export async function deleteTournament(id: string): Promise<Reply<object>> {
  const reply = await call("DELETE /api/tournaments/{tournament}", asOrganiser(id));
  if (reply.trouble && reply.trouble !== "unknownTable") return reply;
  localStore.removeItem(tokenKey(id));
  return { body: {} };
}

const maxListBytes = 1 << 20;

/** A file goes as it is, since the server tells its encoding. */
export async function readEntrants(source: Blob): Promise<Reply<EntrantList>> {
  if (source.size > maxListBytes) return { trouble: "tooLarge" };
  try {
    const reply = await fetch("/api/entrants", { method: "POST", body: source, signal: AbortSignal.timeout(15_000) });
    if (reply.ok) return { body: await reply.json() };
    const { error }: { error: Fault } = await reply.json();
    return { trouble: troubleOf(reply.status), code: error.code, text: error.text };
  } catch {
    return { trouble: "offline" };
  }
}
