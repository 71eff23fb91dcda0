import type { Texts } from "../en";

export const home: Texts["home"] = {
  tagline: "Das bayerische Kartenspiel. Setz dich her.",
  start: "Karten geben",
  startAnew: "Neuer Tisch",
  resume: "Weiterspielen",
  opponents: "Drei Bots spielen mit",
  levels: { beginner: "Anfänger", club: "Stammtisch", expert: "Meister" },
  learn: "Schafkopf lernen und üben",
  places: {
    puzzles: "Rätsel",
    daily: "Spiele des Tages",
    games: "Meine Spiele",
    sheet: "Spielzettel",
    rules: "Regeln",
  },
  rounds: "Deine Runden",
  moreRounds: (count) => `${count} weitere`,
  againstBots: "Gegen Bots",
  inLobby: "Noch nicht begonnen",
  realCards: "Echte Karten",
  ended: "Abend beendet",
  notSeated: "Online",
};
