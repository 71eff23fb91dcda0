import { enrolled } from "../player/player";
import { type Reply, request } from "./api";
import { mayPass } from "./connection";
import { randomId } from "./random";

/**
 * Sends a request that makes something, as a player. Until the server has answered it, the same
 * request carries the same id, after a reload too, so a second tap gets what the first one made.
 */
export async function requestOnce<T>(route: string, token: string | undefined, body: object): Promise<Reply<T>> {
  await enrolled();
  const key = `unanswered:${route}:${JSON.stringify(body)}`;
  const id = sessionStorage.getItem(key) ?? randomId();
  sessionStorage.setItem(key, id);
  const reply = await request<T>(route, token, { ...body, id });
  if (!reply.trouble || !mayPass(reply.trouble)) sessionStorage.removeItem(key);
  return reply;
}
