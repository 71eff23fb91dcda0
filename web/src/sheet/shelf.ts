/** The sheets that this browser has seen, and the pens that it holds. */

import { urlOf } from "../router";
import { localStore } from "../storage";
import type { Pen } from "../wire";

export type { Pen };

export interface Shelved {
  id: string;
  players: string[];
  /** When it was last opened, in milliseconds since 1970. */
  at: number;
  /** The reader had the pen then. */
  keeper?: boolean;
}

export function stored<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStore.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** The latest first. */
export function shelf(): Shelved[] {
  return stored<Shelved[]>("sheets") ?? [];
}

export function shelve(id: string, players: string[], keeper: boolean): void {
  unshelve(id);
  localStore.setItem("sheets", JSON.stringify([{ id, players, at: Date.now(), keeper }, ...shelf()]));
}

export function unshelve(id: string): void {
  localStore.setItem("sheets", JSON.stringify(shelf().filter((sheet) => sheet.id !== id)));
}

export function forgetRound(id: string): void {
  unshelve(id);
  for (const kind of ["pen", "draft", "discarded"]) localStore.removeItem(`${kind}:${id}`);
}

export function dropPen({ sheet, token }: Pen): void {
  if (penFor(sheet)?.token === token) localStore.removeItem(`pen:${sheet}`);
}

export function keepPen({ sheet, token }: Pen): void {
  localStore.setItem(`pen:${sheet}`, token);
}

export function penFor(sheet: string): Pen | undefined {
  const token = localStore.getItem(`pen:${sheet}`);
  return token ? { sheet, token } : undefined;
}

export function sheetLink(sheet: string): string {
  return urlOf(`/sheet/${sheet}`);
}

/** A browser sends the fragment to no server. */
export function penLink({ sheet, token }: Pen): string {
  return `${sheetLink(sheet)}#${token}`;
}
