/** What an attentive player has counted. The table lags behind its view, so the scene says how far to count. */

import { seats } from "../table/steps";
import type { Moment } from "../table/Table";
import type { Seat, Suit, Trick } from "../wire";

export function gatheredTricks({ view, scene }: Moment): Trick[] {
  const count = seats.reduce<number>((sum, seat) => sum + scene.places[seat].tricks, 0);
  return view.state.tricks?.slice(0, count) ?? [];
}

function cardsShown(moment: Moment): number {
  return gatheredTricks(moment).length * seats.length + moment.scene.lying.length;
}

/** How many trumps the other three still hold. */
export function trumpsOut(moment: Moment): number {
  const { view, scene } = moment;
  const seen = [...scene.hand, ...(view.game.plays?.slice(0, cardsShown(moment)) ?? [])];
  return scene.trumps.filter((card) => !seen.includes(card)).length;
}

export function pointsOf(moment: Moment, side: Seat[]): number {
  return gatheredTricks(moment).reduce((sum, { winner, points }) => sum + (side.includes(winner) ? points : 0), 0);
}

/** The viewer's side and the other, once he can know them. */
export function sidesOf({ view: { seat: own }, scene }: Moment): [Seat[], Seat[]] | undefined {
  const { contract, called, hand } = scene;
  const partner = scene.partner ?? (called && hand.includes(called) ? own : undefined);
  if (own === null || contract?.declarer === undefined || (called && partner === undefined)) return undefined;
  const declares = (seat: Seat) => seat === contract.declarer || seat === partner;
  const withViewer = (seat: Seat) => declares(seat) === declares(own);
  return [seats.filter(withViewer), seats.filter((seat) => !withViewer(seat))];
}

export function voidsOf(moment: Moment, seat: Seat): (Suit | "trump")[] {
  const shown = cardsShown(moment);
  return moment.view.display.voids?.filter((one) => one.seat === seat && one.after <= shown).map(({ of }) => of) ?? [];
}
