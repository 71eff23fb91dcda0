import type { Texts } from "../en";

export const ui: Texts["ui"] = {
  language: "Sprache",
  rules: "Die Regeln",
  home: "Zur Startseite",
  unsaved:
    "Der Speicher dieses Browsers ist gesperrt oder voll. Du kannst weiterspielen, aber Einstellungen und Fortschritt bleiben nur, solange die Seite offen ist.",
  understood: "Alles klar",
  loading: "Einen Moment …",
  retry: "Noch einmal",
  notFetched: "Das ließ sich nicht laden",
  whyNotFetched:
    "Ein Teil der Seite fehlt: Die Verbindung ist weg, oder es gibt eine neue Version. Deine Spiele bleiben erhalten.",
  reload: "Neu laden",
  stillUnreachable: "Noch keine Verbindung. Versuch es wieder, sobald du Netz hast.",
};
