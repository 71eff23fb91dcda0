import { defineTexts } from "../i18n/language";

export const uiTexts = defineTexts({
  en: { language: "Language", rules: "The rules", home: "To the first screen" },
  de: { language: "Sprache", rules: "Die Regeln", home: "Zur Startseite" },
  nb: { language: "Språk", rules: "Reglene", home: "Til forsiden" },
});
