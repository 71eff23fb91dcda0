/** The tables that this tab has been at, so that a look at the ranking does not send the player straight back. */
import { sessionStore } from "../../storage";

export function noteLedTo(table: string): void {
  sessionStore.setItem(`led:${table}`, "yes");
}

export function wasLedTo(table: string): boolean {
  return sessionStore.getItem(`led:${table}`) !== null;
}
