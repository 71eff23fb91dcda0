import type { Texts } from "../en";

export const ui: Texts["ui"] = {
  language: "Språk",
  rules: "Reglene",
  home: "Til forsiden",
  unsaved:
    "Lagringen i denne nettleseren er sperret eller full. Du kan spille videre, men innstillinger og fremgang huskes bare så lenge siden er åpen.",
  understood: "Greit",
  loading: "Et øyeblikk …",
  retry: "Prøv igjen",
  notFetched: "Dette kunne ikke lastes",
  whyNotFetched:
    "En del av siden mangler: Forbindelsen er borte, eller det har kommet en ny versjon. Spillene dine er tatt vare på.",
  reload: "Last på nytt",
  stillUnreachable: "Fortsatt ingen forbindelse. Prøv igjen når du har nett.",
};
