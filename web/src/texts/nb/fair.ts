import type { Texts } from "../en";

export const fair: Texts["fair"] = {
  seal: "Seglet for denne given (SHA-256)",
  meaning:
    "Til slutt sjekker nettleseren at ingen kort ble byttet etter utdelingen. Seglet beviser ikke at stokkingen var tilfeldig.",
  kept: "Segl sjekket",
  keptInFull: "Kortene stemmer med seglet som ble vist før given var over.",
  broken: "Seglet er brutt",
  brokenInFull: (deal) =>
    `Kortene i giv ${deal} stemmer ikke med seglet. Serveren har en feil eller har byttet kort. Ikke tell denne given, og si fra til den som driver serveren.`,
};
