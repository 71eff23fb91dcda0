import type { Texts } from "../en";

export const menu: Texts["menu"] = {
  settings: "Tisch und Einstellungen",
  pace: "Tempo",
  paces: { slow: "Gemütlich", normal: "Normal", fast: "Flott", instant: "Sofort" },
  senses: "Karten und Ton",
  deck: "Blatt",
  decks: { bavarian: "Bayerisch", french: "Französisch" },
  frenchKey: "♣ Eichel, ♠ Gras, ♥ Herz, ♦ Schellen. Die Dame (Q) ist der Ober, der Bube (J) der Unter.",
  cardSounds: "Kartengeräusche",
  sound: "Ton, wenn du dran bist",
  reducedMotion: "Weniger Bewegung",
  playing: "Beim Spielen",
  habits: {
    playForced: "Automatisch zugeben",
    skipKontra: "Nicht nach Kontra fragen",
    raiseFirst: "Karte zweimal antippen",
    hideStars: "Trumpfsterne ausblenden",
    takeBack: "Zurücknehmen erlauben",
  },
  habitNotes: {
    playForced: "Wenn nur eine Karte erlaubt ist",
    skipKontra: "Auch nicht nach Re",
    raiseFirst: "Erst anheben, dann spielen",
    hideStars: "Wenn du die Trümpfe kennst",
    takeBack: "Gegen Bots; gilt dann als Übung",
  },
  leaveDeal: "Laufendes Spiel verlassen?",
  botPlaysOn: "Bis du zurück bist, spielt ein Bot deine Karten, und das Ergebnis zählt für dich.",
  leaveAnyway: "Trotzdem gehen",
  stay: "Bleiben",
  kept: "Dein Platz bleibt dir. Nach sechs Stunden Pause beginnt der Spielstand wieder bei 0.",
};
