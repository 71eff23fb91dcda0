import type { Facts } from "../../rules/facts";

export const houseRules = (f: Facts) => ({
  perCard: `+ ${f.extra} each`,
  intro: "No two rounds agree on house rules. Those below follow common practice.",
  hochzeit: {
    title: "Hochzeit",
    text: [
      "With *exactly one trump* you may look for a partner by bidding a Hochzeit. If that bid wins, the others are asked in turn, clockwise, even those who passed.",
      `The first to accept hands you a card that is no trump, and then gets your trump. Only you two see those cards. You play as open partners, as in a Rufspiel but with no called Sau, for ${f.priceOf("hochzeit")}.`,
      "If nobody accepts, the cards are thrown in and nothing is paid.",
    ],
    example: "A hand for a Hochzeit: the Herz-King is its only trump.",
  },
  bettel: {
    title: "Bettel",
    text: [
      "You play alone and promise to take *no trick at all*. There are no trumps: Ober and Unter belong to their suits, and the Ten drops below the Unter. Follow suit if you can.",
      `Your first trick ends the game. Won or lost, you settle ${f.priceOf("bettel")} with each of the others. Card points, Schneider and Laufende do not count.`,
    ],
    example: "A suit in a Bettel, from the highest down.",
  },
  kreuz: {
    title: "Kreuz",
    text: [
      `If all pass, those who *sit opposite* play together, for ${f.priceOf("kreuz")}. The trumps are those of a Rufspiel, and no Sau is called.${f.kontra ? " There is no Kontra." : ""}`,
      `${f.kreuzNeeds.tie ? `Either side wins with ${f.kreuzNeeds.win}, and with Schneider from ${f.kreuzNeeds.schneider}; a tie pays nothing.` : `${f.kreuzByOber ? "The side with the Eichel-Ober" : "Forehand’s side"} needs ${f.kreuzNeeds.win}, like a declarer’s.`}`,
    ],
    example: "The highest trumps, as in a Rufspiel.",
  },
  wenz: {
    title: "Wenz",
    text: [
      `Only the four Unter are trumps. The Ober goes back to its suit, where the order is Sau, Ten, King, ${f.short ? "Ober, 9" : "Ober, 9, 8, 7"}. You play alone against three.`,
    ],
    example: "All the trumps of a Wenz, from the highest down.",
  },
  farbwenz: {
    title: "Farbwenz",
    text: [
      `You play alone and choose a suit, whose cards are trumps below the four Unter. Every suit runs Sau, Ten, King, ${f.short ? "Ober, 9" : "Ober, 9, 8, 7"}.`,
    ],
    example: "The highest trumps of a Gras-Wenz.",
  },
  geier: {
    title: "Geier",
    text: [
      `Only the four Ober are trumps. The Unter goes back to its suit, where the order is Sau, Ten, King, ${f.short ? "Unter, 9" : "Unter, 9, 8, 7"}. You play alone against three.`,
    ],
    example: "All the trumps of a Geier, from the highest down.",
  },
  farbgeier: {
    title: "Farbgeier",
    text: [
      `You play alone and choose a suit, whose cards are trumps below the four Ober. Every suit runs Sau, Ten, King, ${f.short ? "Unter, 9" : "Unter, 9, 8, 7"}.`,
    ],
    example: "The highest trumps of a Gras-Geier.",
  },
  short: {
    title: "The short deck",
    text: [
      "The 7s and 8s are taken out, so each player holds six cards. They carried no points: there are still 120, and 61 still win.",
    ],
    example: "These stay in the box.",
  },
  laufende: {
    title: "Laufende",
    text: [
      `Count down from the highest trump for as long as the cards were dealt to the same side, partners’ hands together. These *Laufende* add ${f.extra} each to the price. The winners are paid, whichever side held them.`,
      `A shorter run than the first number pays nothing, and no more than the last are paid. ${f.runs}.${f.sieRun ? ` A Sie counts ${f.sieRun}.` : ""}`,
    ],
    example: `Three Laufende${f.threeRun ? `, worth 3\u00a0×\u00a0${f.extra}` : ""}: the other side has the Schellen-Ober, so the Unter does not count.`,
  },
  knocking: {
    title: "Knocking",
    text: [
      `After the first ${f.short ? "three" : "four"} cards, before seeing the rest, each player may *knock*. Every knock doubles the price for everyone, whoever ends up playing.`,
    ],
    example: "A start like this is worth a knock.",
  },
  kontra: {
    title: "Kontra and Re",
    text: [
      "A defender who expects to win may say *Kontra*, which doubles the price. The declarer or his partner may answer *Re* and double it again. Each is said once at most, before the second card of the first trick.",
    ],
    example: "With trumps like these, a defender may well risk a Kontra.",
  },
  ramsch: {
    title: "Ramsch",
    text: [
      `If all pass, each plays for himself, with the trumps of a Rufspiel. Whoever takes the *most points loses* and pays each of the others ${f.ramschPrice}, doubled for every *Jungfrau*, a player without a trick.${f.knocking ? " Knocks double it too." : ""}${f.kontra ? " There is no Kontra." : ""}`,
      f.tieByTrump
        ? "In a tie the loser is the one with the highest trump in his tricks. If none of them took a trump, it is the one with more tricks, then the later trick."
        : "In a tie the loser is the one with more tricks, then more trumps in them, then the highest trump in them, then the later trick.",
      f.durchmarsch && "*Durchmarsch:* take 91 points or more, and the others pay you that amount instead.",
    ],
    example: "A trick that nobody wants: 11 + 10 + 4 + 10 = 35 points.",
  },
  muss: {
    title: "Muss",
    text: [
      "If all pass, the holder of the Eichel-Ober *must play* a Rufspiel, unless he prefers a game alone.",
      "With no Sau to call in the usual way, he calls one of a suit that he lacks. If he holds all three he calls a Ten, and failing that a King. The called card is bound just like the Sau.",
      f.mussWinsTie &&
        `A Muss Rufspiel is won with ${f.mussNeeds.win}, with Schneider from ${f.mussNeeds.schneider}, and is out of Schneider with ${f.mussNeeds.out_of_schneider}.`,
      (f.has("hochzeit") || f.has("bettel")) && "He may name neither a Hochzeit nor a Bettel.",
    ],
    example: "With the Eichel-Ober and all three of these, he calls a Ten.",
  },
  stock: {
    title: "Stock",
    text: [
      `If all pass, each pays ${f.ante} into a pot, the *Stock*. The declarer and partner of the next Rufspiel share it if they win, and double it if they lose. Other games leave it untouched.`,
    ],
    example: "Whoever next calls one of these plays for the Stock too.",
  },
});
