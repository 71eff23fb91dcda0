import type { Texts } from "../en";

export const player: Texts["player"] = {
  title: "Deine Geräte und Daten",
  lead: "Kein Konto, kein Passwort: Der Server erkennt diesen Browser an einem Cookie.",
  devices: "Geräte",
  aboutDevices: "Dein privater Link bringt deine Runden und Plätze auf ein anderes Gerät.",
  addDevice: "Gerät hinzufügen",
  linkAdvice: "Scanne den Code mit dem anderen Gerät oder öffne dort den Link.",
  keepPrivate:
    "Nur für dich: Wer diesen Link hat, sieht deine Karten und spielt in deinem Namen, in all deinen Runden.",
  data: "Daten",
  aboutData: "Der Server speichert deine Runden, deinen Namen darin und deine Spiele.",
  download: "Meine Daten herunterladen",
  delete: "Meine Daten löschen",
  whatGoes:
    "Deine Plätze, deine Spiele und die Runden, in denen nur du spielst, werden gelöscht, für all deine Geräte. Das lässt sich nicht rückgängig machen.",
  whatStays: "Gemeinsame Spiele bleiben auf dem Spielzettel der anderen, in einer Spalte ohne deinen Namen.",
  whatWaits:
    "Manches, was du auf einen Spielzettel geschrieben hast, ist noch nicht beim Server angekommen. Es wird mitgelöscht, und die anderen sehen es nie.",
  deleteForGood: "Endgültig löschen",
  deleted: "Deine Daten sind gelöscht.",
  noCookie:
    "Dieser Browser blockiert Cookies, deshalb erkennt ihn der Server nicht. Erlaube sie für diese Seite und versuch es noch einmal.",
  noLink: "Dieser private Link gilt nicht mehr. Hol dir auf deinem anderen Gerät einen neuen.",
  goOn: "Ohne ihn weiter",
  linkOf: (name) => `Das ist der private Link von ${name}`,
  linkOfAnother: "Das ist der private Link von jemand anderem",
  hasRounds: "Dieser Browser hat schon eigene Runden.",
  keepMine: "Alles lassen, wie es ist",
  merge: "Das bin auch ich",
  merging: "„Das bin auch ich“ macht aus beiden für immer einen Spieler: Jedes Gerät hat dann alle Runden und Plätze.",
  hasSeat: (name) => `An diesem Tisch bist du ${name}.`,
  keepSeat: "Auf meinem Platz bleiben",
  borrowSeat: "Den anderen Platz öffnen",
  borrowing: "Der andere Platz öffnet sich nur in diesem Tab. Deiner bleibt dir.",
};
