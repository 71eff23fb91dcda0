import type { Dialect } from "../../i18n/dialect";

/** The Schellen-Sau has a name of its own too, which is not for print. */
const sauen: Partial<Record<string, string>> = { EA: "Mit der Alten", GA: "Mit der Blauen", SA: "Mit der Schellnsau" };

/** What is said aloud in a Wirtshaus. Explanations and the names of the cards stay as they are written. */
export const dialect: Dialect = {
  label: "Am Tisch Bairisch reden",
  sample: "„I dad spuin“, „Mit der Blauen“, „Stoß“",
  wouldPlay: "I dad spuin",
  calls: { pass: "Weiter", rufspiel: "Sauspiel", knock: "I klopf", kontra: "Stoß", re: "Retour", accept: "I nimm’s" },
  contract: ({ kind, suit, card, muss }) =>
    kind === "rufspiel" && !muss ? (suit ? sauen[card ?? `${suit}A`] : "Sauspiel") : undefined,
  table: {
    yourBid: "Mogst spuin?",
    orHigher: "oder hecher",
    bidHigher: "I hätt mehra …",
    yourContract: "Wos spuist?",
    yourLead: "Du kimmst raus",
    yourTurn: "Du bist dro",
    waiting: (name) => `${name} is dro`,
    claim: "Da Rest ghört mia",
    deals: (who) => (who ? `${who} gibt` : "Du gibst"),
    declares: (who) => (who ? `${who} spuit` : "Du spuist"),
    mustPlay: (who) => (who ? `${who} muaß spuin` : "Du muaßt spuin"),
    wins: (who, points) => `${who ? `${who} sticht` : "Dei Stich"}${points === undefined ? "" : `: ${points} Augn`}`,
    knocked: "Klopft",
    questions: { knock: "Klopfst?", kontra: "An Stoß?", re: "Retour?" },
    no: "Naa",
    anyone: (call) => `${call}, wer mog?`,
    waitingForAll: "Mia wartn auf de andern",
    allPassed: "Olle weiter, zammgschmissn",
    dealsNext: (who) => (who ? `${who} gibt nei` : "Du gibst nei"),
    nextDeal: "Nächsts Spui",
    willYouAccept: "Heiratst mit?",
    nobodyAccepts: "Koana mog heiratn",
  },
};
