import { bidName } from "../choosing/names";
import { contractName } from "../i18n/words";
import type { Bid, Kind, Price, RulesDetails } from "../wire";

/** A paragraph, or false where it does not hold under the rules shown. */
export type Line = string | false;

export const totalOf = (price?: Price) => price?.at(-1)?.total ?? 0;

/** What the wording of the rules depends on. */
export function factsOf({ rules, prices, solo_needs_its_suit }: RulesDetails) {
  const has = (bid: Bid) => rules.contracts.includes(bid);
  const inAnyForm = (kind: Kind) => prices.some((line) => line.kind === kind);
  const touts = prices
    .filter(({ tout }) => tout)
    .map(({ kind, tout }) => contractName({ kind, tout }))
    .join(", ");
  const alone = prices.find(({ declarers, schneider }) => declarers === 1 && schneider);
  return {
    extra: rules.tariff.extra,
    tout: rules.tariff.tout,
    has,
    inAnyForm,
    touts,
    onlySoloTout: touts === bidName("solo-tout") && has("solo"),
    short: rules.deck === 24,
    otherTrumps: (["wenz", "farbwenz", "geier", "farbgeier"] as const).some(inAnyForm),
    alone: alone !== undefined,
    soloNeedsItsSuit: solo_needs_its_suit,
    runWithTwo: rules.run_away === 2,
    ramsch: rules.all_pass === "ramsch",
    muss: rules.all_pass === "muss",
    durchmarsch: rules.durchmarsch,
    knocking: rules.knocking,
    kontra: rules.kontra,
    withSchneider: totalOf(alone?.schneider),
    schneiderPayout: alone?.schneider_payout,
    ramschPrice: totalOf(prices.find(({ kind }) => kind === "ramsch")?.plain),
  };
}

export type Facts = ReturnType<typeof factsOf>;
