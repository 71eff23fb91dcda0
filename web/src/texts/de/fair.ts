import type { Texts } from "../en";

export const fair: Texts["fair"] = {
  seal: "Siegel dieses Spiels (SHA-256)",
  meaning:
    "Am Ende prüft dein Browser, dass nach dem Geben keine Karte vertauscht wurde. Dass zufällig gemischt wurde, beweist das Siegel nicht.",
  kept: "Siegel geprüft",
  keptInFull: "Die Karten passen zu dem Siegel, das vor dem Spielende zu sehen war.",
  broken: "Das Siegel ist gebrochen",
  brokenInFull: (deal) =>
    `Die Karten von Spiel ${deal} passen nicht zum Siegel. Der Server hat einen Fehler oder hat Karten vertauscht. Zählt dieses Spiel nicht und sagt dem Betreiber Bescheid.`,
};
