import { defineTexts } from "../i18n/language";

export const importTexts = defineTexts({
  en: {
    title: "Review a game",
    lead: "See where a game was won or lost, and tell a mistake from bad luck.",
    paste: "Paste a finished game",
    read: "Review it",
    choose: "Choose a file",
    example: "Fill in an example",
    formats:
      "Reads deals copied from this site, saved game pages of sauspiel.de, logs of NetSchafkopf and openschafkopf, and JSON.",
    tooLarge: "That is too large: a file may have 4 MB, and a name 40 characters.",
    found: (count: number) => (count === 1 ? "1 game found" : `${count} games found`),
    none: "No finished game was found",
    more: "Only the first 200 games were read.",
    skipped: (count: number) => `Could not be used: ${count}`,
  },
  de: {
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
    skipped: (count) => `Nicht verwendbar: ${count} (Gründe auf Englisch)`,
  },
  nb: {
    title: "Analyser et spill",
    lead: "Se hvor et spill ble vunnet eller tapt, og hva som var feil og hva som var uflaks.",
    paste: "Lim inn et ferdig spill",
    read: "Analyser",
    choose: "Velg en fil",
    example: "Sett inn eksempel",
    formats:
      "Leser giv som er kopiert herfra, lagrede spillsider fra sauspiel.de, logger fra NetSchafkopf og openschafkopf, og JSON.",
    tooLarge: "Dette er for stort: En fil kan være på 4 MB, og et navn på 40 tegn.",
    found: (count) => `Fant ${count} spill`,
    none: "Fant ingen ferdige spill",
    more: "Bare de første 200 spillene ble lest.",
    skipped: (count) => `Kunne ikke brukes: ${count} (forklart på engelsk)`,
  },
});
