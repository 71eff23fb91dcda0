import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { language } from "../i18n/language";
import { type Money, moneyIn } from "./money";
import "./amount.css";

export { type Money, parseMoney } from "./money";

/** The currency of the rules that the amounts within are paid by. Without one they are points. */
export const Currency = createContext<string | undefined>(undefined);

/** Writes amounts in the page's language. */
export function money(currency?: string): Money {
  return moneyIn(language.value, currency);
}

export function useMoney(): Money {
  return money(useContext(Currency));
}

/** Points with their sign. */
export function signed(value: number): string {
  return money().signed(value);
}

/** A gain or a loss, told apart by sign and by colour. */
export function Amount({ value, write }: { value: number; write?: (amount: number) => string }) {
  const { signed } = useMoney();
  return <span class={value > 0 ? "gain" : value < 0 ? "loss" : undefined}>{(write ?? signed)(value)}</span>;
}
