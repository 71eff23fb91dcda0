import type { Texts } from "../en";

export const words: Texts["words"] = {
  ranks: { A: "Sau", O: "Ober", U: "Unter", Z: "Zehn", K: "König", 9: "Neun", 8: "Acht", 7: "Sieben" },
  calling: (game, card) => `${game} mit ${card}`,
  wouldPlay: "Ich würde spielen",
  calls: { pass: "Weiter", knock: "Klopfen", kontra: "Kontra", re: "Re", accept: "Annehmen" },
  you: "Du",
  close: "Schließen",
};
