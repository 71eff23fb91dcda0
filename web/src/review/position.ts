/** Cuts a finished game short at one of its decisions. */

import { seats } from "../table/steps";
import type { Decision, Game, Review } from "../wire";

export function isBid(decision: Decision): boolean {
  return "call" in decision && decision.after === 0;
}

/** Whether it answers the question of Kontra or Re. */
export function isDouble(decision: Decision): boolean {
  return "call" in decision && decision.after > 0;
}

export function comesBeforePlay(decision: Decision): boolean {
  return isBid(decision) || "contract" in decision;
}

/** The cards that lie on the table or in the tricks once the decision is made. */
export function cardsPlayedBy(decision: Decision | undefined): number {
  return decision ? decision.after + Number("card" in decision) : 0;
}

export function trickOf({ after }: Decision): number {
  return Math.floor(after / seats.length);
}

/** The game with the decision's seat on turn. */
export function gameBefore({ game, decisions }: Review, decision: Decision): Game {
  const { rules, hands, stock, knocks, calls, contract } = game;
  const earlier = decisions.slice(0, decision.index);
  const all = seats.length;
  const dealt = { rules, hands, stock, knocks };
  if (comesBeforePlay(decision)) return { ...dealt, calls: calls?.slice(0, earlier.length), asked: { knock: all } };

  const doubles = earlier
    .filter((one) => isDouble(one) && "call" in one && one.call !== "pass")
    .map(({ seat }) => seat);
  const open = doubles.length ? { kontra: all, re: decision.seat } : { kontra: decision.seat };
  const asked = isDouble(decision) ? open : decision.after === 1 ? { kontra: all, re: all } : undefined;
  return { ...dealt, calls, contract, doubles, plays: game.plays?.slice(0, decision.after), asked };
}
