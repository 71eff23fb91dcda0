import type { Texts } from "../en";

export const ui: Texts["ui"] = {
  language: "Språk",
  rules: "Reglene",
  home: "Til forsiden",
  loading: "Et øyeblikk …",
  retry: "Prøv igjen",
};
