import { defineTexts } from "../i18n/language";

export const uiTexts = defineTexts({
  en: {
    language: "Language",
    rules: "The rules",
    home: "To the first screen",
    loading: "One moment …",
    retry: "Try again",
  },
  de: {
    language: "Sprache",
    rules: "Die Regeln",
    home: "Zur Startseite",
    loading: "Einen Moment …",
    retry: "Noch einmal",
  },
  nb: { language: "Språk", rules: "Reglene", home: "Til forsiden", loading: "Et øyeblikk …", retry: "Prøv igjen" },
});
