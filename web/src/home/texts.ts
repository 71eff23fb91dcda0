import { defineTexts } from "../i18n/language";

export const homeTexts = defineTexts({
  en: {
    tagline: "Bavaria’s card game. Pull up a chair.",
    start: "Deal me in",
    startAnew: "New table",
    resume: "Continue playing",
    opponents: "Three bots play with you",
    levels: { beginner: "Beginners", club: "Club", expert: "Experts" },
    learn: "New to Schafkopf? Read the rules",
  },
  de: {
    tagline: "Das bayerische Kartenspiel. Setz dich her.",
    start: "Karten geben",
    startAnew: "Neuer Tisch",
    resume: "Weiterspielen",
    opponents: "Drei Bots spielen mit",
    levels: { beginner: "Anfänger", club: "Stammtisch", expert: "Meister" },
    learn: "Neu hier? So geht Schafkopf",
  },
  nb: {
    tagline: "Kortspillet fra Bayern. Slå\u00a0deg\u00a0ned.",
    start: "Del ut kortene",
    startAnew: "Nytt bord",
    resume: "Spill videre",
    opponents: "Du spiller med tre roboter",
    levels: { beginner: "Nybegynnere", club: "Klubb", expert: "Eksperter" },
    learn: "Ny i Schafkopf? Les reglene",
  },
});
