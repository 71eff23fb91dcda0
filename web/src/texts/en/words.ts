import type { Rank } from "../../i18n/words";

export const words = {
  ranks: { A: "Sau", O: "Ober", U: "Unter", Z: "Ten", K: "King", 9: "Nine", 8: "Eight", 7: "Seven" } satisfies Record<
    Rank,
    string
  >,
  calling: (game: string, card: string) => `${game} with the ${card}`,
  wouldPlay: "I would play",
  calls: { pass: "Pass", knock: "Knock", kontra: "Kontra", re: "Re", accept: "Accept" },
  you: "You",
  close: "Close",
};
