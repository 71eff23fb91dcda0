import { defineTexts } from "../i18n/language";

export const fairTexts = defineTexts({
  en: {
    seal: "This deal’s seal (SHA-256)",
    meaning:
      "When the deal ends, your browser checks that no card was changed after dealing. The seal does not prove that the shuffle was random.",
    kept: "Seal checked",
    keptInFull: "The cards match the seal that was shown before the end of the deal.",
    broken: "The seal is broken",
    brokenInFull: (deal: number) =>
      `The cards of deal ${deal} do not match its seal. The server is faulty or has changed cards. Do not count this deal, and tell whoever runs the server.`,
  },
  de: {
    seal: "Siegel dieses Spiels (SHA-256)",
    meaning:
      "Am Ende prüft dein Browser, dass nach dem Geben keine Karte vertauscht wurde. Dass zufällig gemischt wurde, beweist das Siegel nicht.",
    kept: "Siegel geprüft",
    keptInFull: "Die Karten passen zu dem Siegel, das vor dem Spielende zu sehen war.",
    broken: "Das Siegel ist gebrochen",
    brokenInFull: (deal) =>
      `Die Karten von Spiel ${deal} passen nicht zum Siegel. Der Server hat einen Fehler oder hat Karten vertauscht. Zählt dieses Spiel nicht und sagt dem Betreiber Bescheid.`,
  },
  nb: {
    seal: "Seglet for denne given (SHA-256)",
    meaning:
      "Til slutt sjekker nettleseren at ingen kort ble byttet etter utdelingen. Seglet beviser ikke at stokkingen var tilfeldig.",
    kept: "Segl sjekket",
    keptInFull: "Kortene stemmer med seglet som ble vist før given var over.",
    broken: "Seglet er brutt",
    brokenInFull: (deal) =>
      `Kortene i giv ${deal} stemmer ikke med seglet. Serveren har en feil eller har byttet kort. Ikke tell denne given, og si fra til den som driver serveren.`,
  },
});
