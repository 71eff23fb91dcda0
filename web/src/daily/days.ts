/** The server's days, which change at midnight UTC. */
import { language } from "../i18n/language";

export function today(): string {
  return new Date().toISOString().slice(0, 10);
}

export function dayName(date: string): string {
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(language.value, format);
}

/** When the next day begins, by this device's clock. */
export function changeOfDay(): string {
  return new Date(new Date().setUTCHours(24, 0, 0, 0)).toLocaleTimeString(language.value, { timeStyle: "short" });
}
