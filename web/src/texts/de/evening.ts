import type { Texts } from "../en";

export const evening: Texts["evening"] = {
  callLastRound: "Letzte Runde ansagen",
  fourMore: "Noch vier Spiele, dann wird abgerechnet.",
  cancelLastRound: "Letzte Runde zurücknehmen",
  toGo: (count) => (count === 1 ? "Letzte Runde: noch 1 Spiel" : `Letzte Runde: noch ${count} Spiele`),
  lastDeal: "Letztes Spiel des Abends",
  end: "Abend beenden",
  reallyEnd: "Den Abend für alle beenden und abrechnen?",
  endNow: "Abrechnen",
  playOn: "Weiterspielen",
  over: "Schluss für heute",
  newEvening: "Neuen Abend beginnen",
  toSeason: "Die Saison, auch mit echten Karten",
  lastEvening: "So ging der letzte Abend aus",
  lapsed: "Er endete von selbst: nach einer langen Pause oder weil auf dem Spielzettel ein neuer begann.",
  unfinished: "Das angefangene Spiel zählt nicht.",
  joinEvening: "Wieder mitspielen",
  begunAnew: (score) => `Ein neuer Abend beginnt bei 0. Dein letzter Stand war ${score}.`,
  lastStock: (stock) => `Der Stock von ${stock} wurde aufgeteilt.`,
};
