/** The player's latest go at the daily deals, under each preset. */
import type { Admission } from "../net/api";
import { keepToken } from "../net/tickets";
import { player } from "../player/player";
import { type CoachedPreset, dailyRules } from "../settings";
import { localStore } from "../storage";

export interface Attempt extends Admission {
  date: string;
}

const keyOf = (rules: CoachedPreset) => (rules === "basic" ? "daily" : `daily:${rules}`);

/** One that he began on another device counts too. */
export function lastAttempt(rules: CoachedPreset): Attempt | undefined {
  let last: Attempt | undefined = JSON.parse(localStore.getItem(keyOf(rules)) ?? "null") ?? undefined;
  for (const { id, table, you } of player.value?.rounds ?? []) {
    if (!table?.daily || (table.daily_rules ?? "basic") !== rules || !you.seated) continue;
    if (table.daily > (last?.date ?? "")) last = { table: id, date: table.daily };
  }
  return last;
}

/** A day's first attempt is the one that counts. The daily screen shows the rules last played. */
export function keepAttempt(rules: CoachedPreset, attempt: Attempt): void {
  const { table, token } = attempt;
  if (token) keepToken({ table, token });
  if (attempt.date > (lastAttempt(rules)?.date ?? "")) localStore.setItem(keyOf(rules), JSON.stringify(attempt));
  dailyRules.value = rules;
}

export function forgetAttempt(rules: CoachedPreset): void {
  localStore.removeItem(keyOf(rules));
}
