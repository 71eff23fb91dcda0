import type { Texts } from "../en";

export const practice: Texts["practice"] = {
  note: "Der Trainer",
  loading: "Die Karten kommen gleich …",
  retry: "Noch einmal versuchen",
};
