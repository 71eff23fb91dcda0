import type { Decision } from "../coach/protocol";
import { language } from "../i18n/language";
import { callName, cardName, contractName, words } from "../i18n/words";
import type { Game, Move, Seat } from "../protocol";
import { seats } from "../table/steps";
import { texts as tableTexts } from "../table/texts";
import { comesBeforePlay, isDouble, trickOf } from "./position";
import { reviewTexts } from "./texts";

/** By seat. A player without a name goes by his number, unless he is the one at this screen. */
export function namesIn(game: Game, own?: Seat): string[] {
  return seats.map((seat) => game.names?.[seat] || (seat === own ? words().you : reviewTexts().player(seat + 1)));
}

/** Names `move` as an answer to the question that `decision` answered. */
export function moveName(decision: Decision, move: Move = decision): string {
  if ("card" in move) return cardName(move.card);
  if ("contract" in move) return contractName(move.contract);
  return isDouble(decision) && move.call === "pass" ? reviewTexts().noDouble : callName(move.call);
}

export function stageName(decision: Decision): string {
  if (comesBeforePlay(decision)) return tableTexts().bidding;
  return isDouble(decision) ? reviewTexts().doubling : reviewTexts().trick(trickOf(decision) + 1);
}

export function percent(chance: number): string {
  return new Intl.NumberFormat(language.value, { style: "percent" }).format(chance);
}
