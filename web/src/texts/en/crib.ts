import type { Facts } from "../../rules/facts";

export const crib = (f: Facts) => ({
  print: "Print the crib",
  deck: [
    `Take the 2s to ${f.short ? 8 : 6}s and the jokers out of an ordinary deck. The ace is the Sau, the *queen* the Ober and the *jack* the Unter. Clubs are Eichel, spades Gras, hearts Herz, diamonds Schellen.`,
  ],
  points: "Card points, 120 in all",
  trumpsOf: (game: string) => `Trumps in a ${game}, highest first: Eichel, Gras, Herz, Schellen`,
  contracts: "Contracts, lowest bid first",
  contract: "Contract",
  trumps: "Trumps",
  order: "Order within a suit",
  price: "Price",
  chosenSuit: "any suit",
  sie: `The top ${f.short ? "six" : "eight"} trumps in one hand: shown, not played`,
  playing: "Playing",
  play: [
    `Deal ${f.short ? 3 : 4} cards each, twice, clockwise. *Forehand*, on the dealer’s left, bids and leads first, and wins between equal bids.`,
    "*Follow* suit or trump if you can. You never have to trump or overtake.",
    f.has("rufspiel") &&
      `*Rufspiel:* call a Sau (not Herz) that you lack, in a suit that you hold. Its holder is your partner. He must play it when the suit is led, and may not discard it before. He leads a lower card of the suit only with ${f.runWithTwo ? 2 : 3} besides the Sau.`,
    f.has("hochzeit") &&
      "*Hochzeit:* with exactly one trump. The first to accept swaps a plain card for it and is your partner.",
    f.has("bettel") && "*Bettel:* alone; take no trick.",
    f.alone && `*Solo games:* one against three.${f.soloNeedsItsSuit ? " A Solo needs a plain card of its suit." : ""}`,
    f.touts !== "" &&
      `*Tout:* take every trick. The Touts outrank all other games${f.has("sie") ? " but the Sie" : ""}.`,
    `*If all pass:* ${
      f.ramsch
        ? `Ramsch. Most points pay each of the others, doubled for each player without a trick. In a tie ${f.tieByTrump ? "the highest trump taken loses" : "more tricks lose"}.${f.durchmarsch ? " 91 or more win (Durchmarsch)." : ""}`
        : f.kreuz
          ? `Kreuz. Those opposite are partners. ${f.kreuzNeeds.tie ? `Either side wins with ${f.kreuzNeeds.win}, and with Schneider from ${f.kreuzNeeds.schneider}; a tie pays nothing.` : `${f.kreuzByOber ? "The side with the Eichel-Ober" : "Forehand’s side"} needs ${f.kreuzNeeds.win}, like a declarer’s.`}`
          : f.muss
            ? "the holder of the Eichel-Ober must play."
            : f.stock
              ? `each pays ${f.ante} into the Stock. The next Rufspiel wins it or doubles it.`
              : "the next dealer deals."
    }`,
  ],
  paying: "Winning and paying",
  pay: [
    `The declarer’s side *wins with ${f.usual.win}*, and is out of Schneider with ${f.usual.out_of_schneider}.`,
    f.muss &&
      f.mussWinsTie &&
      `A Muss Rufspiel is won with ${f.mussNeeds.win}, with Schneider from ${f.mussNeeds.schneider}, and is out of Schneider with ${f.mussNeeds.out_of_schneider}.`,
    `*Schneider* (the declarer’s side has ${f.usual.schneider} or more, or under ${f.usual.out_of_schneider}) adds ${f.extra}. *Schwarz* (all tricks) adds ${f.extra} more.`,
    f.flatSolos && "Schneider and Schwarz are paid only where two play against two.",
    f.laufende &&
      `*Laufende:* the unbroken run of top trumps on one side adds ${f.extra} a card, within the bounds above.${f.has("sie") ? " The Sie’s price includes them." : ""}`,
    f.touts !== "" &&
      `A *Tout* has no Schneider or Schwarz.${f.laufende ? ` Its Laufende count ${f.tout} times.` : ""}`,
    f.knocking && "Each *knock*, after the first half of the hand, doubles the price.",
    f.kontra && "*Kontra* and *Re*, before the second card is played, each double it.",
    "Two against two, each wins or loses the price. Whoever plays alone settles it with each of the three.",
  ],
});
