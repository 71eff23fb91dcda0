import { bidName, isTout } from "../choosing/names";
import type { Bid, Rules } from "../protocol";

/** A paragraph, or false where it does not hold under the rules shown. */
export type Line = string | false;

/** What the wording of the rules depends on. */
export function factsOf(rules: Rules) {
  const has = (bid: Bid) => rules.contracts.includes(bid);
  const inAnyForm = (kind: string) => rules.contracts.some((bid) => bid.split("-")[0] === kind);
  const touts = rules.contracts.filter(isTout).map(bidName).join(", ");
  return {
    ...rules.tariff,
    has,
    inAnyForm,
    touts,
    onlySoloTout: touts === bidName("solo-tout") && has("solo"),
    short: rules.deck === 24,
    otherTrumps: ["wenz", "farbwenz", "geier", "farbgeier"].some(inAnyForm),
    alone: rules.contracts.some((bid) => bid !== "rufspiel" && bid !== "sie" && !isTout(bid)),
    soloNeedsItsSuit: rules.preset === "basic",
    runWithTwo: rules.run_away === 2,
    ramsch: rules.all_pass === "ramsch",
    muss: rules.all_pass === "muss",
    durchmarsch: rules.durchmarsch,
    knocking: rules.knocking,
    kontra: rules.kontra,
    withSchneider: rules.tariff.solo + rules.tariff.extra,
  };
}

export type Facts = ReturnType<typeof factsOf>;
