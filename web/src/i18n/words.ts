/** The game's own nouns, which every screen shares. Suits and contracts keep their German names. */
import type { Call, Card, Contract, Kind, Suit } from "../wire";
import { texts } from "./language";

export type Rank = Card extends `${Suit}${infer R}` ? R : never;

const suits: Record<Suit, string> = { E: "Eichel", G: "Gras", H: "Herz", S: "Schellen" };

export const kinds: Record<Kind, string> = {
  rufspiel: "Rufspiel",
  solo: "Solo",
  wenz: "Wenz",
  farbwenz: "Farbwenz",
  geier: "Geier",
  farbgeier: "Farbgeier",
  sie: "Sie",
  ramsch: "Ramsch",
  hochzeit: "Hochzeit",
  bettel: "Bettel",
  kreuz: "Kreuz",
};

/** Once the suit is named it takes the place of "Farb": Herz-Wenz. */
const afterSuit: Partial<Record<Kind, string>> = { farbwenz: "Wenz", farbgeier: "Geier" };

export function suitName(suit: Suit): string {
  return suits[suit];
}

export function cardName(card: Card): string {
  return `${suits[card[0] as Suit]}-${texts().words.ranks[card[1] as Rank]}`;
}

export function contractName({ kind, suit, tout, muss, card }: Contract): string {
  if (kind === "rufspiel") {
    const game = muss ? "Muss-Spiel" : kinds.rufspiel;
    const called = card ?? (suit && (`${suit}A` as const));
    return called ? texts().words.calling(game, cardName(called)) : game;
  }
  const name = suit ? `${suits[suit]}-${afterSuit[kind] ?? kinds[kind]}` : kinds[kind];
  return tout ? `${name} Tout` : name;
}

export function bidName(bid: Call): string {
  const [, herz, kind, tout] = bid.match(/^(herz-)?(\w+)(-tout)?$/) ?? [];
  return contractName({ kind: kind as Kind, suit: herz ? "H" : undefined, tout: Boolean(tout) });
}

/** The lowest bid is worded "I would play", since its bidder may still name any contract. */
export function callName(call: Call, lowestBid: Call = "rufspiel"): string {
  if (call === lowestBid) return texts().words.wouldPlay;
  const spoken: Partial<Record<Call, string>> = texts().words.calls;
  return spoken[call] ?? bidName(call);
}

/** A player who gave no name is the one at this screen. */
export function playerName(player: { name: string } | undefined): string {
  return player?.name || texts().words.you;
}
