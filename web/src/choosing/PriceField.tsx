import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../i18n/language";
import { money, parseMoney } from "../ui/Amount";
import { Icon } from "../ui/Icon";
import type { Offer, Rules } from "../wire";
import { adjust, outcome } from "./chosen";
import { type Item, isFactor, isRequired, itemName } from "./tariff";

const currencyOf = (item: Item, rules: Rules) => (isFactor(item) ? undefined : rules.currency);

/** The prices that are being typed. One counts only once it is entered whole: "2" may be the beginning of "2,50". */
export function useTyping(rules: Rules, offer: Offer) {
  const typed = useSignal<Partial<Record<Item, string>>>({});
  const latest = useRef(rules);
  latest.current = rules;

  /** Gives 0 for an optional price that is left empty, and undefined for what cannot be. */
  function read(item: Item, text: string): number | undefined {
    if (!isRequired(item) && text.trim() === "") return 0;
    const price = parseMoney(text, currencyOf(item, latest.current)) ?? -1;
    return price >= (offer.lowest[item] ?? 0) && price <= (offer.highest[item] ?? 0) ? price : undefined;
  }
  function enter() {
    const all = Object.entries(typed.value) as [Item, string][];
    const taken = all.map(([item, text]) => [item, read(item, text)]).filter(([, price]) => price !== undefined);
    if (taken.length === 0) return;
    const prices = Object.fromEntries(taken);
    typed.value = Object.fromEntries(all.filter(([item]) => !(item in prices)));
    adjust(({ tariff }) => ({ tariff: { ...tariff, ...prices } }));
  }
  function type(item: Item, text: string) {
    typed.value = { ...typed.value, [item]: text };
  }
  useLayoutEffect(() => {
    outcome.value = {};
    return () => {
      enter();
      outcome.value = { ...outcome.value, mistyped: Object.keys(typed.value) as Item[] };
    };
  }, []);
  return { rules, offer, typed, read, enter, type };
}

export type Typing = ReturnType<typeof useTyping>;

/** `fallback` is what an optional price is while its field is empty. */
export function PriceField({ item, typing, fallback }: { item: Item; typing: Typing; fallback?: number }) {
  const t = texts().choosing;
  const id = useId();
  const { rules, offer } = typing;
  const currency = currencyOf(item, rules);
  const { bare, plain, symbol } = money(currency);
  const price = rules.tariff[item] ?? 0;
  const text = typing.typed.value[item] ?? (price || isRequired(item) ? bare(price) : "");
  const wrong = typing.read(item, text) === undefined;
  const range = (currency ? t.moneyRange : t.range)(plain(offer.lowest[item] ?? 0), plain(offer.highest[item] ?? 0));
  const meantAsMoney = !currency && !isFactor(item) && /\d[.,]\d\d?\s*$/.test(text);
  const hint = isRequired(item) ? t.tariff[item].hint : fallback !== undefined && t.rare.fallback(plain(fallback));
  function unset() {
    typing.type(item, "");
    typing.enter();
    document.getElementById(id)?.focus();
  }
  return (
    <div class="adjust-option">
      <div class="adjust-price">
        <label for={id}>{itemName(item)}</label>
        {!isRequired(item) && text !== "" && (
          <button type="button" class="icon-button" aria-label={t.rare.unset(itemName(item))} onClick={unset}>
            <Icon name="undo" />
          </button>
        )}
        <input
          id={id}
          inputMode={currency ? "decimal" : "numeric"}
          autoComplete="off"
          value={text}
          placeholder={fallback === undefined ? undefined : bare(fallback)}
          aria-invalid={wrong}
          aria-describedby={`${id}-unit ${id}-hint`}
          onInput={(event) => typing.type(item, event.currentTarget.value)}
          onBlur={typing.enter}
          onKeyDown={(event) => event.key === "Enter" && typing.enter()}
        />
        {rules.currency && <span id={`${id}-unit`}>{symbol || "×"}</span>}
      </div>
      <p id={`${id}-hint`} aria-live="polite">
        {wrong ? range : hint} {meantAsMoney && t.cents}
      </p>
    </div>
  );
}
