import { defineTexts } from "../i18n/language";
import type { Trouble } from "./api";

const en: Record<Trouble, string> = {
  offline: "No connection to the server.",
  storage: "The server cannot save just now. Its disk may be full.",
  unknownTable: "This table does not exist",
  notSeated: "You have no seat at this table",
  stale: "The table has moved on.",
  busy: "Too much at once for the server. Wait a moment.",
  tooLarge: "That is too long. Please shorten it.",
  full: "This table is full.",
  refused: "The server did not accept that. Please try again.",
};

export const netTexts = defineTexts({
  en: {
    trouble: en,
    retrying: "Trying again; your game is kept.",
    checkLink: "Check the link, or sit down at a new table.",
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
      busy: "Das ist dem Server zu viel auf einmal. Warte einen Moment.",
      tooLarge: "Das ist zu lang. Bitte kürz es.",
      full: "Dieser Tisch ist voll.",
      refused: "Das hat der Server nicht angenommen. Versuch es bitte noch einmal.",
    },
    retrying: "Wir versuchen es weiter, dein Spiel bleibt erhalten.",
    checkLink: "Prüf den Link oder setz dich an einen neuen Tisch.",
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
      busy: "Det ble for mye på én gang for serveren. Vent litt.",
      tooLarge: "Dette er for langt. Kort det ned.",
      full: "Dette bordet er fullt.",
      refused: "Serveren godtok ikke dette. Prøv en gang til.",
    },
    retrying: "Vi prøver igjen, og spillet ditt er tatt vare på.",
    checkLink: "Sjekk lenken, eller sett deg ved et nytt bord.",
    connecting: "Finner plassen din …",
    noPage: "Denne siden finnes ikke",
  },
});
