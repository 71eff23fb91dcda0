import { defineTexts } from "../i18n/language";

export const homeTexts = defineTexts({
  en: {
    tagline: "Bavaria’s card game. Pull\u00a0up\u00a0a\u00a0chair.",
    start: "Deal me in",
    startAnew: "New table",
    resume: "Continue playing",
    opponents: "Three bots play with you",
    levels: { beginner: "Beginners", club: "Club", expert: "Experts" },
    learn: "New here? Learn to play",
    places: { puzzles: "Puzzles", daily: "Daily deals", review: "Review", sheet: "Score sheet", rules: "Rules" },
  },
  de: {
    tagline: "Das bayerische Kartenspiel. Setz dich her.",
    start: "Karten geben",
    startAnew: "Neuer Tisch",
    resume: "Weiterspielen",
    opponents: "Drei Bots spielen mit",
    levels: { beginner: "Anfänger", club: "Stammtisch", expert: "Meister" },
    learn: "Neu hier? Schafkopf lernen",
    places: { puzzles: "Rätsel", daily: "Spiele des Tages", review: "Analyse", sheet: "Spielzettel", rules: "Regeln" },
  },
  nb: {
    tagline: "Kortspillet fra Bayern. Slå\u00a0deg\u00a0ned.",
    start: "Del ut kortene",
    startAnew: "Nytt bord",
    resume: "Spill videre",
    opponents: "Du spiller med tre roboter",
    levels: { beginner: "Nybegynnere", club: "Klubb", expert: "Eksperter" },
    learn: "Ny her? Lær å spille",
    places: { puzzles: "Oppgaver", daily: "Dagens giv", review: "Analyse", sheet: "Regnskap", rules: "Regler" },
  },
});
