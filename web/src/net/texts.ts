import { defineTexts } from "../i18n/language";
import type { Trouble } from "./api";

const en: Record<Trouble, string> = {
  offline: "No connection to the server.",
  storage: "The server cannot save just now. Its disk may be full.",
  unknownTable: "This table does not exist",
  notSeated: "You have no seat at this table",
  stale: "The table has moved on.",
  busy: "The server is busy.",
  refused: "The server did not accept that. Please try again.",
};

export const netTexts = defineTexts({
  en: {
    trouble: en,
    retrying: "Trying again; your game is kept.",
    advice: {
      unknownTable: "Check the link, or sit down at a new table.",
      notSeated: "A seat belongs to the browser that took it. Open the link there, or sit down at a new table.",
    },
    connecting: "Taking your seat …",
    noPage: "This page does not exist",
  },
  de: {
    trouble: {
      offline: "Keine Verbindung zum Server.",
      storage: "Der Server kann gerade nicht speichern. Vielleicht ist seine Festplatte voll.",
      unknownTable: "Diesen Tisch gibt es nicht",
      notSeated: "Du hast keinen Platz an diesem Tisch",
      stale: "Am Tisch ging es schon weiter.",
      busy: "Der Server ist ausgelastet.",
      refused: "Das hat der Server nicht angenommen. Versuch es bitte noch einmal.",
    },
    retrying: "Wir versuchen es weiter, dein Spiel bleibt erhalten.",
    advice: {
      unknownTable: "Prüf den Link oder setz dich an einen neuen Tisch.",
      notSeated:
        "Ein Platz gehört zu dem Browser, in dem du ihn genommen hast. Öffne den Link dort oder setz dich an einen neuen Tisch.",
    },
    connecting: "Du nimmst Platz …",
    noPage: "Diese Seite gibt es nicht",
  },
  nb: {
    trouble: {
      offline: "Ingen forbindelse med serveren.",
      storage: "Serveren får ikke lagret akkurat nå. Kanskje disken er full.",
      unknownTable: "Dette bordet finnes ikke",
      notSeated: "Du har ikke plass ved dette bordet",
      stale: "Spillet har gått videre.",
      busy: "Serveren er opptatt.",
      refused: "Serveren godtok ikke dette. Prøv en gang til.",
    },
    retrying: "Vi prøver igjen, og spillet ditt er tatt vare på.",
    advice: {
      unknownTable: "Sjekk lenken, eller sett deg ved et nytt bord.",
      notSeated: "Plassen hører til nettleseren du tok den i. Åpne lenken der, eller sett deg ved et nytt bord.",
    },
    connecting: "Finner plassen din …",
    noPage: "Denne siden finnes ikke",
  },
});
