/** Which of the server's sheets the core has a copy of. This is known at once, while the core may still be loading. */
import { core, hasServer } from "../deployment";
import { localStore } from "../storage";

export const keepsCopies = !!core && hasServer;

const prefix = "copy:";

/** "ahead": the copy may have what the server lacks, so the server cannot stand in for it. */
type Standing = "level" | "ahead";

export const hasCopy = (sheet: string) => keepsCopies && localStore.getItem(prefix + sheet) !== null;

export const isAhead = (sheet: string) => localStore.getItem(prefix + sheet) === "ahead";

export function noteCopy(sheet: string, standing: Standing | undefined): void {
  if (standing) localStore.setItem(prefix + sheet, standing);
  else localStore.removeItem(prefix + sheet);
}

export function copies(): string[] {
  return localStore.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}
