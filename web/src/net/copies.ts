/** Which of the server's sheets the core has a copy of. This is known at once, while the core may still be loading. */
import { core, hasServer } from "../deployment";
import { localStore } from "../storage";

export const keepsCopies = !!core && hasServer;

const prefix = "copy:";

/** A copy that is "ahead" may have what the server lacks. In one that is "held" that waits for the keeper's decision. */
type Standing = "level" | "ahead" | "held";

export const standingOf = (sheet: string) => localStore.getItem(prefix + sheet) as Standing | null;

export const hasCopy = (sheet: string) => keepsCopies && standingOf(sheet) !== null;

export const isAhead = (sheet: string) => hasCopy(sheet) && standingOf(sheet) !== "level";

/** Whether an item of the browser's storage is the note of a copy that may have what the server lacks. */
export const notesWaiting = (key: string, value = "level") => key.startsWith(prefix) && value !== "level";

export function noteCopy(sheet: string, standing: Standing | undefined): void {
  if (standing) localStore.setItem(prefix + sheet, standing);
  else localStore.removeItem(prefix + sheet);
}

export function copies(): string[] {
  return localStore.keys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}
