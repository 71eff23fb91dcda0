import { enrolled } from "../player/player";
import { sessionStore } from "../storage";
import { call, type JsonRoute, type Parts } from "./api";
import { mayPass } from "./connection";
import { randomId } from "./random";
import { coreOpens } from "./transport";

/**
 * Sends a request that makes something, as a player. Until the server has answered it, the same
 * request carries the same id, after a reload too, so a second tap gets what the first one made.
 */
export async function requestOnce<R extends JsonRoute>(route: R, parts: Parts<R> & { path?: object; body: object }) {
  if (!coreOpens(route, parts.body)) await enrolled();
  const key = `unanswered:${route}:${JSON.stringify([parts.path, parts.body])}`;
  const id = sessionStore.getItem(key) ?? randomId();
  sessionStore.setItem(key, id);
  const reply = await call(route, { ...parts, body: { ...parts.body, id } });
  if (!reply.trouble || !mayPass(reply.trouble)) sessionStore.removeItem(key);
  return reply;
}
