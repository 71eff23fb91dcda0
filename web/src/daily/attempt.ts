/** The player's latest go at the daily deals. */
import type { Admission } from "../net/api";
import { keepToken } from "../net/tickets";
import { player } from "../player/player";
import { localStore } from "../storage";

export interface Attempt extends Admission {
  date: string;
}

const key = "daily";

/** One that he began on another device counts too. */
export function lastAttempt(): Attempt | undefined {
  let last: Attempt | undefined = JSON.parse(localStore.getItem(key) ?? "null") ?? undefined;
  for (const { id, table, you } of player.value?.rounds ?? []) {
    if (table?.daily && you.seated && table.daily > (last?.date ?? "")) last = { table: id, date: table.daily };
  }
  return last;
}

/** A day's first attempt is the one that counts. */
export function keepAttempt(attempt: Attempt): void {
  const { table, token } = attempt;
  if (token) keepToken({ table, token });
  if (attempt.date > (lastAttempt()?.date ?? "")) localStore.setItem(key, JSON.stringify(attempt));
}

export function forgetAttempt(): void {
  localStore.removeItem(key);
}
