/** Cuts a finished game short at one of its decisions. */

import { seats } from "../table/steps";
import type { Card, Decision, Game, Review, Seat } from "../wire";

export function isBid(decision: Decision): boolean {
  return "call" in decision && decision.after === 0 && !decision.hochzeit && !decision.knocking;
}

/** Whether it answers the question of Kontra or Re. */
export function isDouble(decision: Decision): boolean {
  return "call" in decision && decision.after > 0;
}

export function comesBeforePlay(decision: Decision): boolean {
  return isBid(decision) || "contract" in decision || !!decision.hochzeit || !!decision.knocking;
}

export function isPlay(decision: Decision): boolean {
  return "card" in decision && !decision.hochzeit;
}

/** Knocks are numbered last, but made first. */
export function asPlayed<T extends Decision>(decisions: T[]): T[] {
  return [...decisions.filter((one) => one.knocking), ...decisions.filter((one) => !one.knocking)];
}

/** The cards that lie on the table or in the tricks once the decision is made. */
export function cardsPlayedBy(decision: Decision | undefined): number {
  return decision ? decision.after + Number(isPlay(decision)) : 0;
}

export function trickOf({ after }: Decision): number {
  return Math.floor(after / seats.length);
}

/** A seat's cards at the first trick. `order` has the trumps first, so it finds the one that a Hochzeit gave. */
export function handInPlay({ hands, contract }: Game, order: Card[], seat: Seat): Card[] {
  const dealt = hands[seat] ?? [];
  if (!contract?.returned || contract.declarer === undefined) return dealt;
  const given = order.find((card) => hands[contract.declarer ?? 0]?.includes(card)) ?? contract.returned;
  if (seat === contract.declarer) return [...dealt.filter((card) => card !== given), contract.returned];
  return seat === contract.partner ? [...dealt.filter((card) => card !== contract.returned), given] : dealt;
}

/** The game with the decision's seat on turn. */
export function gameBefore({ game, decisions }: Review, decision: Decision): Game {
  const { rules, hands, stock, bock, knocks, calls, contract } = game;
  const earlier = decisions.slice(0, decision.index);
  const all = seats.length;
  const dealt = { rules, hands, stock, bock, knocks };
  if (decision.knocking) {
    return { ...dealt, knocks: knocks?.filter((seat) => seat < decision.seat), asked: { knock: decision.seat } };
  }
  if (contract && decision.hochzeit) {
    const partner = "card" in decision ? contract.partner : undefined;
    const asked = { hochzeit: earlier.filter((one) => one.hochzeit).length };
    return { ...dealt, calls, contract: { ...contract, partner, given: undefined, returned: undefined }, asked };
  }
  if (comesBeforePlay(decision))
    return { ...dealt, calls: calls?.slice(0, earlier.filter(isBid).length), asked: { knock: all } };

  const doubles = earlier
    .filter((one) => isDouble(one) && "call" in one && one.call !== "pass")
    .map(({ seat }) => seat);
  const open = doubles.length ? { kontra: all, re: decision.seat } : { kontra: decision.seat };
  const asked = isDouble(decision) ? open : decision.after === 1 ? { kontra: all, re: all } : undefined;
  return { ...dealt, calls, contract, doubles, plays: game.plays?.slice(0, decision.after), asked };
}
