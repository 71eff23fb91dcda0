import type { Texts } from "../en";

export const reviewImport: Texts["reviewImport"] = {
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
  warnings: (count) => `Bør sjekkes: ${count}`,
  skipped: (count) => `Kunne ikke brukes: ${count}`,
};
