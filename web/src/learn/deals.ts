/** The deals that the lessons are played on. */

import { seats } from "../table/steps";
import type { Call, Card, Game, Seat, Suit } from "../wire";

/** The learner's hand, then clockwise: Resi's, Sepp's and Vroni's. */
type Hands = [string, string, string, string];

export const deals = {
  weak: ["H7 S8 G7 E8 H8 E7 S7 SK", "HO SO E9 G9 HK GZ H9 SA", "GU G8 EU EZ EK HA SZ S9", "EO GO HU SU GA HZ GK EA"],
  follow: ["EO EU H7 E9 GZ GK G8 G7", "GO HO GU HA HZ EA S9 G9", "SO SU H9 SA S8 EK E8 GA", "HU HK H8 SZ SK S7 EZ E7"],
  trick: ["HO SU H7 EA E9 GK G8 S7", "EO GO EU HA HZ EK S9 G9", "SO GU HU HK H9 H8 SA GA", "SK SZ S8 EZ E8 E7 GZ G7"],
  solo: ["EO GO HU SU GA GZ GK E9", "H7 H8 G7 E7 E8 S7 S8 SK", "HO SO EU HA HZ HK H9 SA", "GU G9 G8 EZ EK EA SZ S9"],
  call: ["EO GO GU HA HK EA E8 S7", "SO HU H8 SK S9 GZ G8 E7", "EU HZ H7 SA S8 GK G7 EK", "HO SU H9 SZ GA G9 EZ E9"],
  noCall: ["EO SU HK H9 H8 EA E7 GA", "GO HU HA EZ GK G7 SA S7", "HO EU HZ EK GZ G8 SZ S8", "SO GU H7 E9 E8 G9 SK S9"],
  sau: ["GA GK G8 G7 HU H7 S9 S8", "EO GO SO EU HA GZ G9 EA", "HO GU HK H8 EZ E9 SA S7", "SU HZ H9 EK E8 E7 SZ SK"],
  sie: ["EO GO HO SO EU GU HU SU", "HA HZ EK E9 G8 G7 SA S9", "HK H9 EA E8 GZ G9 SK S8", "H8 H7 EZ E7 GA GK SZ S7"],
  first: ["EO H9 G9 EU S7 SA HO HK", "GO HU H7 GK G7 EA E9 S8", "SO GU HA GA G8 EK E7 SK", "SU HZ H8 GZ EZ E8 SZ S9"],
} satisfies Record<string, Hands>;

export function cards(list: string): Card[] {
  return list.split(" ").filter(Boolean) as Card[];
}

export interface Position {
  game: Game;
  seat: Seat;
}

/** The learner sits at `seat`, and these calls have been made. */
export function bidding(hands: Hands, seat: Seat, ...calls: Call[]): Position {
  return { seat, game: { rules: "basic", hands: seats.map((other) => cards(hands.at(other - seat) ?? "")), calls } };
}

/** Only `declarer` has bid. He has called the Sau of `suit`, and `plays` have fallen. */
export function rufspiel(hands: Hands, seat: Seat, declarer: Seat, suit: Suit, plays = ""): Position {
  const { game } = bidding(hands, seat, ...seats.map((other) => (other === declarer ? "rufspiel" : "pass")));
  return { seat, game: { ...game, contract: { kind: "rufspiel", suit, declarer }, plays: cards(plays) } };
}

export const thenCalls =
  (...calls: Call[]) =>
  (game: Game): Game => ({ ...game, calls: [...(game.calls ?? []), ...calls] });

export const thenPlays =
  (plays: string) =>
  (game: Game): Game => ({ ...game, plays: [...(game.plays ?? []), ...cards(plays)] });
