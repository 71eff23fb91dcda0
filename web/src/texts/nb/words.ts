import type { Texts } from "../en";

export const words: Texts["words"] = {
  ranks: { A: "Sau", O: "Ober", U: "Unter", Z: "ti", K: "konge", 9: "ni", 8: "åtte", 7: "sju" },
  calling: (game, card) => `${game} med ${card}`,
  wouldPlay: "Jeg vil spille",
  calls: { pass: "Pass", knock: "Banke", kontra: "Kontra", re: "Re", accept: "Ta imot" },
  you: "Du",
  close: "Lukk",
};
