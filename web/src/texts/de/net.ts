import type { Texts } from "../en";

export const net: Texts["net"] = {
  trouble: {
    offline: "Keine Verbindung zum Server.",
    storage: "Der Server kann gerade nicht speichern. Vielleicht ist seine Festplatte voll.",
    disk: "Dieses Gerät kann nicht speichern. Mach etwas Platz frei; verloren ist nichts.",
    unknownTable: "Diesen Tisch gibt es nicht",
    notSeated: "Du hast keinen Platz an diesem Tisch",
    stale: "Am Tisch ging es schon weiter.",
    busy: "Das ist dem Server zu viel auf einmal. Warte einen Moment.",
    tooLarge: "Das ist zu lang. Bitte kürz es.",
    full: "Dieser Tisch ist voll.",
    refused: "Das hat der Server nicht angenommen. Versuch es bitte noch einmal.",
    fault: "Der Server hat einen Fehler, ein neuer Versuch hilft da nicht. Bitte sag dem Betreiber Bescheid.",
  },
  wentBack: "Der Server hat die letzten Züge verloren. Es geht davor weiter.",
  retrying: "Wir versuchen es weiter, dein Spiel bleibt erhalten.",
  checkLink: "Prüf den Link oder setz dich an einen neuen Tisch.",
  connecting: "Du nimmst Platz …",
  noTable: "Dieser Tisch lässt sich nicht öffnen",
  noPage: "Diese Seite gibt es nicht",
};
