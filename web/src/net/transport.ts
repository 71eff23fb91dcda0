/** Decides who answers a request: the server, or the same application on this device. */
import { effect } from "@preact/signals";
import { coreFetch, coreReady, coreSocket, type Socket } from "../core/client";
import { core, hasServer } from "../deployment";
import { hasCopy, isAhead, noteCopy } from "./copies";

/** A server's ids are shorter, so none begins like this by chance. */
export function onDevice(id: string): boolean {
  return !hasServer || /^device[a-z2-7]{26}$/.test(id);
}

/** Asks the server where the core has no such thing, or cannot run or store. */
async function coreThenServer(path: string, init: RequestInit): Promise<Response> {
  const reply = await coreFetch(path, init).catch(() => undefined);
  if (reply && reply.status !== 404 && reply.status !== 507) return reply;
  return fetch(path, init).catch((error) => reply ?? Promise.reject(error));
}

/** On a train a link is more often silent than broken, so a server that takes longer than this is not waited for. */
export const patienceMs = 800;

export const whenReady = () => new Promise<void>((resolve) => effect(() => void (coreReady.value && resolve())));

/** Asks the core as well once the server has failed, or is slow while the core is ready. The first answer counts. */
async function serverThenCore(path: string, init: RequestInit): Promise<Response> {
  let answered = false;
  const fromServer = fetch(path, init).then((reply) => {
    answered = reply.status !== 404 && reply.status < 502;
    return answered ? reply : Promise.reject(reply);
  });
  const slow = new Promise((resolve) => setTimeout(resolve, patienceMs)).then(whenReady);
  const fromCore = Promise.race([fromServer.catch(() => {}), slow]).then(async () => {
    const reply = answered ? undefined : await coreFetch(path, init);
    return reply && reply.status !== 404 && reply.status !== 507 ? reply : Promise.reject(reply);
  });
  return Promise.any([fromServer, fromCore]).catch(({ errors: [server] }: AggregateError) =>
    server instanceof Response ? server : Promise.reject(server),
  );
}

/** What only the server can do about a sheet: its pens, its columns' holders, and its end. */
function aboutRights(path: string, { method }: RequestInit): boolean {
  return /\/(pens|keepers|column|sync)(\?|$)/.test(path) || (method === "DELETE" && !path.includes("/rows/"));
}

/** A keeper reads and writes his copy of a sheet, with a network or without. The server stands in only where it has all. */
async function toCopy(sheet: string, path: string, init: RequestInit): Promise<Response> {
  const level = !isAhead(sheet);
  const reply = await coreFetch(path, init).catch((error) => (level ? undefined : Promise.reject(error)));
  if (reply?.ok && (init.method ?? "GET") !== "GET" && !path.includes("/preview")) noteCopy(sheet, "ahead");
  const gone = reply?.status === 404 && (await reply.clone().json()).error.code === "no_sheet";
  if (reply && !gone && !(level && reply.status === 507)) return reply;
  const fromServer = await fetch(path, init).catch((error) => (reply && !gone ? reply : Promise.reject(error)));
  if (fromServer !== reply) noteCopy(sheet, undefined);
  return fromServer;
}

/** One person can do these alone, and they come out the same on either side. */
const solitary = /^\/api\/(rules\/details|advice|drills|practice|puzzles|records|reviews)\b/;

function opensTableOfBots(path: string, { body }: RequestInit): boolean {
  return path === "/api/tables" && typeof body === "string" && JSON.parse(body).bots === 3;
}

/** Whether the core will answer a request that makes something, so that the server need not know the player first. */
export function coreOpens(route: string, body: object): boolean {
  return coreReady.value && opensTableOfBots(route.replace("POST ", ""), { body: JSON.stringify(body) });
}

/** As `fetch` of a route. */
export function send(path: string, init: RequestInit = {}): Promise<Response> {
  if (!core) return fetch(path, init);
  const round = path.match(/^\/api\/(?:tables|sheets)\/(\w+)/)?.[1];
  if (!hasServer || (round && onDevice(round)) || path.startsWith("/api/device/")) return coreFetch(path, init);
  if (round && hasCopy(round) && path.startsWith("/api/sheets/") && !aboutRights(path, init))
    return toCopy(round, path, init);
  // The core copies the server's deals, so one of the two answers for all of the player's games.
  if (path.startsWith("/api/games"))
    return coreReady.value || !navigator.onLine ? coreFetch(path, init) : fetch(path, init);
  // Only the server knows its default rules.
  const ofServer = path === "/api/rules";
  if (!ofServer && !solitary.test(path) && !opensTableOfBots(path, init)) return fetch(path, init);
  return coreReady.value && !(ofServer && navigator.onLine) ? coreThenServer(path, init) : serverThenCore(path, init);
}

/** Sends a request to the server as well, if the device may have answered it and the server can be reached. */
export function alsoToServer(path: string, body: object): void {
  if (core && hasServer && navigator.onLine)
    fetch(path, { method: "POST", body: JSON.stringify(body) }).catch(() => {});
}

/** The token travels as a subprotocol: a socket can set no header, and addresses end up in logs. */
export function openSocket({ table, token }: { table: string; token?: string }): Socket {
  const path = `/api/tables/${table}/socket`;
  if (core && onDevice(table)) return coreSocket(path, token);
  return new WebSocket(`${location.origin.replace(/^http/, "ws")}${path}?heartbeat`, [
    "schafkopf",
    ...(token ? [token] : []),
  ]);
}
