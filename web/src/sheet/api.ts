import { language } from "../i18n/language";
import { type Reply, request } from "../net/api";
import type { Sheet } from "./protocol";

/** The whole season, with the rows of one evening. */
export function fetchSheet(id: string, evening: number | "last" = "last"): Promise<Reply<Sheet>> {
  return request(`sheets/${id}?evening=${evening}`);
}

export function fetchVersion(id: string): Promise<Reply<{ version: string }>> {
  return request(`sheets/${id}/version`);
}

export function csvAddress(id: string): string {
  return `/api/sheets/${id}/csv?language=${language.value}`;
}
