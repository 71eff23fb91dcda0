import { type Reply, request } from "../net/api";
import type { LinkOwner, Player, PlayerData, PrivateLink } from "../wire";
import { enrolled } from "./player";

async function asPlayer<T>(route: string, body?: object, method?: string): Promise<Reply<T>> {
  await enrolled();
  return request(route, undefined, body, method);
}

/** Fails with `no_cookie` where the browser keeps none. */
export const fetchPlayer = () => asPlayer<Player>("player");

export const fetchLinkSecret = () => asPlayer<PrivateLink>("player/link", {});

export const fetchLinkOwner = (link: string) => asPlayer<LinkOwner>("player/link/owner", { link });

export const addDevice = (link: string, merge: boolean) => asPlayer<Player>("player/devices", { link, merge });

export const fetchData = () => asPlayer<PlayerData>("player/data");

export const deleteData = () => asPlayer<object>("player", undefined, "DELETE");
