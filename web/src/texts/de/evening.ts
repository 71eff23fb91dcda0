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
};
