/** The items of a tariff, as they are shown. */
import { texts } from "../i18n/language";
import { money } from "../ui/Amount";
import type { Call, Rules, Tariff } from "../wire";
import { bidName, isTout } from "./names";

export type Item = keyof Tariff;

export const requiredItems = ["rufspiel", "solo", "extra", "tout", "sie"] as const;
const optional = [
  "hochzeit",
  "bettel",
  "farbgeier",
  "farbwenz",
  "geier",
  "wenz",
  "herz_solo",
  "ramsch",
  "kreuz",
  "stock",
] as const;
export type OptionalItem = (typeof optional)[number];

export const isRequired = (item: Item): item is Exclude<Item, OptionalItem> =>
  requiredItems.some((one) => one === item);
export const isFactor = (item: Item) => item === "tout" || item === "sie";

export const allowsAnyForm = ({ contracts }: Rules, kind: string) =>
  contracts.some((bid) => bid.split("-")[0] === kind);

/** The optional prices of what these rules have. */
export function optionalItems(rules: Rules): OptionalItem[] {
  return optional.filter((item) => item === rules.all_pass || allowsAnyForm(rules, item.replace("herz_", "")));
}

export function itemName(item: Item): string {
  const t = texts().choosing;
  if (isRequired(item)) return t.tariff[item].name;
  return item === "stock" ? t.allPass.names.stock : bidName(item.replace("_", "-") as Call);
}

function priced(rules: Rules, items: Item[]): string[] {
  return items.map((item) => `${itemName(item)}\u00a0${money(rules.currency).plain(rules.tariff[item] ?? 0)}`);
}

function mainItems(rules: Rules): Item[] {
  const paired =
    allowsAnyForm(rules, "rufspiel") || optionalItems(rules).some((item) => /hochzeit|ramsch|kreuz/.test(item));
  return paired ? ["rufspiel", "solo", "extra"] : ["solo", "extra"];
}

/** The prices by which a round names its tariff. */
export function pricesLine(rules: Rules): string {
  return priced(rules, mainItems(rules)).join(" · ");
}

/** Every price that is set and can be paid. */
export function allPrices(rules: Rules): string[] {
  const { contracts, tariff } = rules;
  return [
    ...priced(rules, [...mainItems(rules), ...optionalItems(rules).filter((item) => tariff[item])]),
    ...(contracts.some(isTout) ? [`Tout\u00a0×\u00a0${tariff.tout}`] : []),
    ...(contracts.includes("sie") ? [`Sie\u00a0×\u00a0${tariff.sie}`] : []),
  ];
}
