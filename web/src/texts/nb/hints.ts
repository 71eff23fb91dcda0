import type { Texts } from "../en";

export const hints: Texts["hints"] = {
  hint: "Tips",
  thinking: "Eksperten tenker …",
  no: "Nei",
  aids: "Hjelpemidler",
  switches: { trumps: "Tell trumfene", points: "Tell kortpoengene", voids: "Vis hvem som er renons" },
  trumpsOut: "Trumf ute",
  we: "Vi",
  they: "De",
  points: "kortpoeng",
  trump: "trumf",
  lacks: (what) => `er renons i ${what}`,
  lacksNothing: "har fulgt farge hittil",
};
