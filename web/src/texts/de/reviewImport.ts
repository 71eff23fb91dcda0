import type { Texts } from "../en";

export const reviewImport: Texts["reviewImport"] = {
  title: "Spiel analysieren",
  lead: "Sieh, wo ein Spiel gewonnen oder verloren wurde, und was Fehler war und was Pech.",
  paste: "Füg ein fertiges Spiel ein",
  read: "Analysieren",
  choose: "Datei wählen",
  example: "Beispiel einfügen",
  formats:
    "Gelesen werden hier kopierte Spiele, gespeicherte Spielprotokolle von sauspiel.de, Protokolle von NetSchafkopf und openschafkopf sowie JSON.",
  tooLarge: "Das ist zu groß: Eine Datei darf 4 MB haben, ein Name 40 Zeichen.",
  found: (count) => (count === 1 ? "1 Spiel gefunden" : `${count} Spiele gefunden`),
  none: "Kein fertiges Spiel gefunden",
  more: "Nur die ersten 200 Spiele wurden gelesen.",
  warnings: (count) => `Bitte prüfen: ${count}`,
  skipped: (count) => `Nicht verwendbar: ${count}`,
};
