import type { Texts } from "../en";

export const device: Texts["device"] = {
  noServer: [
    "Hier läuft alles auf deinem eigenen Gerät, deshalb kann sich niemand dazusetzen.",
    "Für einen Tisch mit Freunden startet einer von euch das Schafkopf-Programm auf einem Computer, oder ihr nehmt einen Server, auf dem es läuft. Die anderen brauchen dann nur den Link.",
    "Spielt ihr mit echten Karten, rechnet der Spielzettel für euch.",
  ],
  lead: "Kein Konto, kein Server: Alles, was du spielst, bleibt auf diesem Gerät.",
  aboutData:
    "Spiele, Zettel, Fortschritte und Einstellungen kannst du als Datei sichern und auf einem anderen Gerät einlesen.",
  keepFile: "Gib die Datei nicht weiter: Sie öffnet deine Plätze und Zettel.",
  upload: "Datei einlesen",
  imported: "Deine Daten sind da",
  added:
    "Spiele, Zettel und Fortschritte aus der Datei sind dazugekommen. Was du hier schon eingestellt hattest, bleibt.",
  diverged: (count) =>
    count === 1
      ? "Eine Runde wurde hier und auf dem anderen Gerät weitergespielt. Sie bleibt, wie sie hier ist; der andere Stand steht weiter in der Datei."
      : `${count} Runden wurden hier und auf dem anderen Gerät weitergespielt. Sie bleiben, wie sie hier sind; der andere Stand steht weiter in der Datei.`,
  stayOn: (server) => `Runden auf ${server} bleiben dort. Lies die Datei dort ein, um sie wiederzubekommen.`,
  failures: {
    withoutServer: "Der Server antwortet nicht. Die Datei enthält deshalb nur, was auf diesem Gerät liegt.",
    tooLarge: "Diese Datei ist größer als 200 MB und kann nicht von hier stammen.",
    notOurs:
      "Diese Datei stammt nicht von „Meine Daten herunterladen“. Spiele aus anderen Programmen liest du unter „Analyse“ ein.",
    newer:
      "Diese Datei stammt von einer neueren Version. Geh online und öffne Schafkopf neu, dann aktualisiert es sich.",
    damaged:
      "Diese Datei ist unvollständig oder wurde bearbeitet, deshalb wurde nichts eingelesen. Lade sie noch einmal herunter.",
    withoutDeals:
      "Die Datei ist eingelesen, aber einige Spiele ließen sich gerade nicht speichern. Lies sie später noch einmal ein; nichts zählt doppelt.",
    notStored: "Der Speicher dieses Geräts ist voll oder gesperrt, deshalb wurde nichts eingelesen.",
  },
};
