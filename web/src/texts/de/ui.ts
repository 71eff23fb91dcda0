import type { Texts } from "../en";

export const ui: Texts["ui"] = {
  language: "Sprache",
  rules: "Die Regeln",
  home: "Zur Startseite",
  loading: "Einen Moment …",
  retry: "Noch einmal",
};
