import { defineTexts } from "../i18n/language";

export const practiceTexts = defineTexts({
  en: { note: "The coach", loading: "Laying out the cards …", retry: "Try again" },
  de: { note: "Der Trainer", loading: "Die Karten kommen gleich …", retry: "Noch einmal versuchen" },
  nb: { note: "Treneren", loading: "Legger fram kortene …", retry: "Prøv igjen" },
});
