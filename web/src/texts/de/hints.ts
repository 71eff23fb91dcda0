import type { Texts } from "../en";

export const hints: Texts["hints"] = {
  hint: "Tipp",
  thinking: "Der Meister überlegt …",
  no: "Nein",
  aids: "Hilfen",
  switches: { trumps: "Trümpfe mitzählen", points: "Augen mitzählen", voids: "Zeigen, wer frei ist" },
  trumpsOut: "Trumpf draußen",
  we: "Wir",
  they: "Gegner",
  points: "Augen",
  trump: "Trumpf",
  lacks: (what) => `ist ${what} frei`,
  lacksNothing: "hat bisher immer zugegeben",
};
