import type { Texts } from "../en";

export const sheetOutbox: Texts["sheetOutbox"] = {
  away: "Keine Verbindung. Schreib ruhig weiter: Das Gerät merkt sich alles.",
  rowsWait: (rows) => `${rows === 1 ? "1 Zeile wartet" : `${rows} Zeilen warten`} hier, bis du wieder Netz hast.`,
  changesWait: "Deine Änderungen warten hier, bis du wieder Netz hast.",
  unsent: "noch nicht alles übertragen",
  held: "Noch nicht übertragen.",
  look: "Warum?",
  title: "Noch nicht übertragen",
  reasons: {
    stale: "Inzwischen hat noch jemand geschrieben. Vergleich beides, damit kein Spiel doppelt zählt.",
    went_back:
      "Der Server hat Änderungen verloren, die vor deinen kamen. Wenn du deine einträgst, prüf danach die letzten Zeilen.",
    wrong_token:
      "Du hast den Stift nicht mehr. Lass dir den Link dafür geben und öffne ihn hier, dann werden deine Zeilen übertragen.",
    no_token:
      "Du hast den Stift nicht mehr. Lass dir den Link dafür geben und öffne ihn hier, dann werden deine Zeilen übertragen.",
    no_sheet: "Die Runde wurde gelöscht. Den Zettel gibt es nur noch auf diesem Gerät.",
    not_last: "Inzwischen hat jemand anders geschrieben. Du würdest also etwas anderes zurücknehmen.",
  },
  refused: "Das passt nicht mehr zum Zettel und hält den Rest auf.",
  mine: "Auf diesem Gerät eingetragen",
  kinds: {
    correction: "Berichtigt",
    deletion: "Gestrichen",
    seating: "Spieler und Regeln",
    evening: "Neuer Abend",
    rename: "Neuer Name",
    merge: "Spalten zusammengelegt",
  },
  insist: "Meine auch eintragen",
  drop: "Meine verwerfen",
  reallyDrop: (count) =>
    `Damit ${count === 1 ? "ist dein Eintrag" : `sind diese ${count} Einträge von dir`} endgültig weg.`,
  back: "Zurück",
};
