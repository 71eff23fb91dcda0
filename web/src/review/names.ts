import { language, texts } from "../i18n/language";
import { callName, cardName, contractName } from "../i18n/words";
import { seats } from "../table/steps";
import { money } from "../ui/Amount";
import type { Decision, Game, Move, Review, Seat } from "../wire";
import { comesBeforePlay, isDouble, trickOf } from "./position";

/** By seat. A player without a name goes by his number, unless he is the one at this screen. */
export function namesIn(game: Game, own?: Seat): string[] {
  return seats.map(
    (seat) => game.names?.[seat] || (seat === own ? texts().words.you : texts().review.player(seat + 1)),
  );
}

/** Names `move` as an answer to the question that `decision` answered. */
export function moveName({ view }: Review, decision: Decision, move: Move = decision): string {
  if ("card" in move) return cardName(move.card);
  if ("contract" in move) return contractName(move.contract);
  if (decision.hochzeit && move.call === "pass") return texts().table.no;
  if (decision.knocking && move.call === "pass") return texts().review.noKnock;
  return isDouble(decision) && move.call === "pass"
    ? texts().review.noDouble
    : callName(move.call, view.display.lowest_bid);
}

export function stageName(decision: Decision): string {
  if (decision.hochzeit) return contractName({ kind: "hochzeit" });
  if (decision.knocking) return texts().review.knocking;
  if (comesBeforePlay(decision)) return texts().table.bidding;
  return isDouble(decision) ? texts().review.doubling : texts().review.trick(trickOf(decision) + 1);
}

export function percent(chance: number): string {
  return new Intl.NumberFormat(language.value, { style: "percent" }).format(chance);
}

/** A mean payout: money to the cent, and points to about two figures. */
export function expected({ view }: Review, amount: number, sign: "plain" | "signed" = "plain"): string {
  const { currency } = view.display.rules;
  const size = Math.abs(amount);
  if (currency || size >= 10 || size < 0.005) return money(currency)[sign](Math.round(amount) || 0);
  const figures = new Intl.NumberFormat(language.value, { maximumFractionDigits: size < 1 ? 2 : 1 }).format(size);
  return (amount < 0 ? "−" : sign === "signed" ? "+" : "") + figures;
}
