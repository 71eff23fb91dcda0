import { call, type JsonRoute, type Parts } from "../net/api";
import type { DeviceDeal } from "../wire";
import { enrolment } from "./player";

async function asPlayer<R extends JsonRoute>(route: R, parts: Parts<R>) {
  await enrolment();
  return call(route, parts);
}

/** Fails with `no_cookie` where the browser keeps none. */
export const fetchPlayer = () => asPlayer("GET /api/player", {});

export const fetchLinkSecret = () => asPlayer("POST /api/player/link", {});

export const fetchLinkOwner = (link: string) => asPlayer("POST /api/player/link/owner", { body: { link } });

export const addDevice = (link: string, merge: boolean) =>
  asPlayer("POST /api/player/devices", { body: { link, merge } });

export const fetchData = () => asPlayer("GET /api/player/data", {});

export const uploadDeals = (deals: DeviceDeal[]) => asPlayer("POST /api/player/deals", { body: { deals } });

export const deleteData = () => asPlayer("DELETE /api/player", {});
