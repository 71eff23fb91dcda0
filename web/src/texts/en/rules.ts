import type { Facts } from "../../rules/facts";

export const rules = (f: Facts) => ({
  lead: `Four players, ${f.short ? "six" : "eight"} tricks, 120 points. One of you picks the game,${f.has("rufspiel") ? " alone or with a secret partner," : ""} and sets out to take more than half.`,
  cards: {
    title: "The cards",
    text: [
      `The deck has ${f.short ? "24 cards, six" : "32 cards, eight"} in each of four suits. The ace is called the *Sau*. You can tell the *Ober* from the *Unter* by the suit sign: his is high on the card, the Unter’s low.`,
    ],
    suits: { E: "acorns", G: "leaves", H: "hearts", S: "bells" },
    points: "What the cards are worth: 30 points in each suit, 120 in all.",
  },
  realCards: {
    title: "With an ordinary deck",
    text: [
      `Take the 2s to ${f.short ? 8 : 6}s and the jokers out of an ordinary deck. The ace is the Sau, the *queen* the Ober and the *jack* the Unter. So the queen of clubs is the Eichel-Ober.`,
    ],
    suits: { E: "clubs", G: "spades", H: "hearts", S: "diamonds" },
    crib: ["One page to lay on the table has the card order, points, contracts and prices of these rules."],
  },
  trumps: {
    title: "Trumps",
    text: [
      `The four Ober and the four Unter are ${f.otherTrumps ? "as a rule" : "always"} the highest trumps. They *belong to no suit*, whatever sign they carry: the Eichel-Ober is a trump, not an Eichel card.`,
      `Below them comes the trump suit, which makes ${f.short ? "12" : "14"} trumps. In the other three suits the order is Sau, Ten, King, 9${f.short ? "" : ", 8, 7"}. Note that the Ten beats the King.`,
    ],
    top: "The top eight, from the highest down: Eichel, Gras, Herz, Schellen.",
    herz: "Then Herz in a Rufspiel. In a Solo, the chosen suit takes its place.",
  },
  deal: {
    title: "Dealing",
    text: [
      `Everything goes clockwise. The dealer hands out ${f.short ? "three cards to each player, and then three" : "four cards to each player, and then four"} more. The player to the dealer’s left is *forehand*. After each deal, the next player deals.`,
    ],
  },
  contracts: {
    title: "The contracts",
    text: [
      "The player who picks the game is the *declarer*; those against him are the *defence*. From lowest to highest:",
    ],
    list: {
      rufspiel:
        "*Rufspiel.* Two against two, with Herz as the trump suit. You call the Eichel-, Gras- or Schellen-Sau, and whoever holds it is your partner, but keeps quiet about it. You cannot call a Sau that you hold, and you need at least one card of its suit. Ober and Unter do not count for that.",
      farbgeier: "*Farbgeier.* Alone against three. The Ober and a suit of your choice are trumps.",
      farbwenz: "*Farbwenz.* Alone against three. The Unter and a suit of your choice are trumps.",
      geier: "*Geier.* Alone against three. Only the four Ober are trumps.",
      wenz: "*Wenz.* Alone against three. Only the four Unter are trumps.",
      solo: `*Solo.* You play alone against three and choose the trump suit.${f.soloNeedsItsSuit ? " You need at least one card of it that is no Ober or Unter." : ""}${f.herzSoloRanks ? "" : " No suit’s Solo outranks another’s."}`,
      tout: `*${f.touts}.* ${f.onlySoloTout ? "A Solo" : "A game alone against three"} in which you promise all ${f.short ? "six" : "eight"} tricks. As soon as the defence takes one, even without points, you have lost and play stops.`,
      sie: `*Sie.* You were dealt all four Ober and ${f.short ? "the Eichel- and Gras-Unter" : "all four Unter"}. Lay them on the table: you have won without playing.`,
      "herz-solo": `*Herz-Solo.* A Solo with Herz as trumps. It ${f.herzSoloRanks ? "is a bid of its own" : "ranks with the others, but has its own price"}.`,
      hochzeit: "*Hochzeit.* Two against two. You give your only trump to whoever agrees to be your partner.",
      bettel: "*Bettel.* Alone against three, with no trumps. You must not take a trick.",
    },
    sauen: "The three that can be called. The Herz-Sau is a trump, so it cannot.",
  },
  auction: {
    title: "Bidding",
    text: [
      `Forehand speaks first. In turn, each player passes or bids a kind of game, without naming a suit.${f.has("rufspiel") ? " The lowest bid is *“I would play”*, and it gives nothing away." : ""}`,
      `To take the game from someone you must bid higher. If your first turn came before his, an equal bid is enough. Once you have passed you are out, and whoever holds the bid is skipped. If all four pass, ${f.ramsch ? "a Ramsch is played" : f.kreuz ? "a Kreuz is played" : f.muss ? "the holder of the Eichel-Ober must play" : "the next dealer deals anew"}.`,
      `The last bidder left names the contract: the one he bid, or any higher one. You may only bid if your hand allows such a contract.${f.has("rufspiel") && f.alone ? " So take care: with no Sau to call, “I would play” commits you to playing alone." : ""}`,
    ],
  },
  play: {
    title: "Playing",
    text: [
      "Forehand leads to the first trick, whoever the declarer is. You must *follow suit* if you can, and answer a trump with a trump. If you cannot, play any card. You are never obliged to trump or to overtake.",
      "The highest trump takes the trick. If there is none, the highest card of the suit led does. The winner leads next.",
    ],
    example: "A trump was led, and the third player had none. The Herz-Ober takes 2 + 2 + 4 + 3 = 11 points.",
  },
  sau: {
    title: "The called Sau",
    text: ["Until the called suit has been led once, the partner is not free to do as he likes with the Sau:"],
    list: [
      "If someone else leads that suit, he *must play the Sau*, even into a trick that is already trumped.",
      `He *may not discard it* on another suit or on trumps, unless it is his last card in the ${f.short ? "sixth" : "eighth"} trick.`,
      `He may lead the Sau itself. Leading a lower card of its suit is called *running away*, and is allowed only if at that moment he holds ${f.runWithTwo ? "two" : "three"} or more of the suit besides the Sau.${f.short && !f.runWithTwo ? " The short deck has too few for that, if the declarer holds one." : ""}`,
      "Once the suit has been led, even by running away, the Sau is a card like any other.",
    ],
    example: `The Schellen-Sau is called. With ${f.runWithTwo ? "two" : "three"} more Schellen in hand, its holder may run away.`,
  },
  result: {
    title: "Who wins",
    text: ["Each side adds up the card points in its tricks."],
    list: [
      "The declarer’s side wins with *61*. The defence needs only *60*, so it wins a tie.",
      "*Schneider* is a big win: 91 or more for the declarer’s side, 90 or more for the defence.",
      `*Schwarz* means taking all ${f.short ? "six" : "eight"} tricks. All 120 points are only Schneider if the others took a trick with nothing in it.`,
    ],
  },
  price: {
    title: "Scoring",
    text: [
      `Schwarz is paid on top of Schneider, and both go to whichever side wins. Neither counts in a Tout or a Sie, and a Tout ${f.tout === 2 ? "is doubled" : `is multiplied by ${f.tout}`} whether it is won or lost.`,
      f.flatSolos && "Schneider and Schwarz are paid only where two play against two.",
      `${f.has("rufspiel") ? "In a Rufspiel each winner gains the price and each loser pays it. " : ""}A lone declarer settles with all three${f.soloSchneider ? `: a ${f.exampleGame} won with Schneider costs each defender ${f.withSchneider} and brings him ${f.schneiderPayout}` : ""}.`,
    ],
  },
});
