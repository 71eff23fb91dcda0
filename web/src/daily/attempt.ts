/** This browser's latest go at the daily deals. */
import type { Ticket } from "../net/api";
import { keepToken } from "../net/tickets";

export interface Attempt extends Ticket {
  date: string;
}

const key = "daily";

export function lastAttempt(): Attempt | undefined {
  return JSON.parse(localStorage.getItem(key) ?? "null") ?? undefined;
}

/** A day's first attempt is the one that counts. */
export function keepAttempt(attempt: Attempt): void {
  keepToken(attempt);
  if (attempt.date > (lastAttempt()?.date ?? "")) localStorage.setItem(key, JSON.stringify(attempt));
}

export function forgetAttempt(): void {
  localStorage.removeItem(key);
}
