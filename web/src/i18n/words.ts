/** The game's own nouns, which every screen shares. Suits and contracts keep their German names. */
import type { Call, Card, Contract, Kind, Rank, Suit } from "../protocol";
import { defineTexts } from "./language";

const suits: Record<Suit, string> = { E: "Eichel", G: "Gras", H: "Herz", S: "Schellen" };

const kinds: Record<Kind, string> = {
  rufspiel: "Rufspiel",
  solo: "Solo",
  wenz: "Wenz",
  farbwenz: "Farbwenz",
  geier: "Geier",
  farbgeier: "Farbgeier",
  sie: "Sie",
  ramsch: "Ramsch",
};

/** Once the suit is named it takes the place of "Farb": Herz-Wenz. */
const afterSuit: Partial<Record<Kind, string>> = { farbwenz: "Wenz", farbgeier: "Geier" };

const court = { A: "Sau", O: "Ober", U: "Unter" };

export const words = defineTexts({
  en: {
    ranks: { ...court, Z: "Ten", K: "King", 9: "Nine", 8: "Eight", 7: "Seven" } satisfies Record<Rank, string>,
    calling: (game: string, card: string) => `${game} with the ${card}`,
    calls: { pass: "Pass", rufspiel: "I would play", knock: "Knock", kontra: "Kontra", re: "Re" },
    you: "You",
    close: "Close",
  },
  de: {
    ranks: { ...court, Z: "Zehn", K: "König", 9: "Neun", 8: "Acht", 7: "Sieben" },
    calling: (game, card) => `${game} mit ${card}`,
    calls: { pass: "Weiter", rufspiel: "Ich würde spielen", knock: "Klopfen", kontra: "Kontra", re: "Re" },
    you: "Du",
    close: "Schließen",
  },
  nb: {
    ranks: { ...court, Z: "ti", K: "konge", 9: "ni", 8: "åtte", 7: "sju" },
    calling: (game, card) => `${game} med ${card}`,
    calls: { pass: "Pass", rufspiel: "Jeg vil spille", knock: "Banke", kontra: "Kontra", re: "Re" },
    you: "Du",
    close: "Lukk",
  },
});

export function suitName(suit: Suit): string {
  return suits[suit];
}

export function cardName(card: Card): string {
  return `${suits[card[0] as Suit]}-${words().ranks[card[1] as Rank]}`;
}

export function contractName({ kind, suit, tout, muss, card }: Contract): string {
  if (kind === "rufspiel") {
    const game = muss ? "Muss-Spiel" : kinds.rufspiel;
    const called = card ?? (suit && (`${suit}A` as const));
    return called ? words().calling(game, cardName(called)) : game;
  }
  const name = suit ? `${suits[suit]}-${afterSuit[kind] ?? kinds[kind]}` : kinds[kind];
  return tout ? `${name} Tout` : name;
}

/** The lowest bid is worded "I would play", since its bidder may still name any contract. */
export function callName(call: Call): string {
  const spoken: Partial<Record<Call, string>> = words().calls;
  const [kind, tout] = call.split("-");
  return spoken[call] ?? contractName({ kind: kind as Kind, tout: Boolean(tout) });
}

/** A player who gave no name is the one at this screen. */
export function playerName(player: { name: string } | undefined): string {
  return player?.name || words().you;
}
