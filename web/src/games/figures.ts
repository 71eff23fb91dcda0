import { language } from "../i18n/language";
import type { Level } from "../wire";

export const levels: Level[] = ["beginner", "club", "expert"];

/** Standard money with one decimal, and the page's minus sign. */
export function figure(amount: number): string {
  const format = new Intl.NumberFormat(language.value, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  return (amount <= -0.05 ? "−" : "") + format.format(Math.abs(amount));
}
