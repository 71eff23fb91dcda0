/** The server's days, which change at midnight UTC. */
import { language } from "../i18n/language";

export function dayName(date: string): string {
  const format = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
  return new Date(date).toLocaleDateString(language.value, format);
}

/** The time of day in this device's zone. */
export function timeOfDay(at: number): string {
  return new Date(at).toLocaleTimeString(language.value, { timeStyle: "short" });
}
