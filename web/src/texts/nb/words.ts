import type { Texts } from "../en";

export const words: Texts["words"] = {
  ranks: { A: "Sau", O: "Ober", U: "Unter", Z: "ti", K: "konge", 9: "ni", 8: "åtte", 7: "sju" },
  calling: (game, card) => `${game} med ${card}`,
  calls: { pass: "Pass", rufspiel: "Jeg vil spille", knock: "Banke", kontra: "Kontra", re: "Re" },
  you: "Du",
  close: "Lukk",
};
