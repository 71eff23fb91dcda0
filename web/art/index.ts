import { back, icon } from "./back";
import { sau } from "./emblems";
import { king, ober, unter } from "./figures";
import { face } from "./frame";
import { frenchFace } from "./french";
import { bareSign as frenchSign } from "./french/signs";
import { type Rank, ranks } from "./glyphs";
import { pips } from "./pips";
import { bareSign, type Suit, suits } from "./signs";

const painters: Record<Rank, (suit: Suit) => string> = {
  A: sau,
  Z: (suit) => pips(suit, 10),
  K: king,
  O: ober,
  U: unter,
  9: (suit) => pips(suit, 9),
  8: (suit) => pips(suit, 8),
  7: (suit) => pips(suit, 7),
};

/** Every picture of the page, by its path under dist/. */
export function pictures(): Record<string, string> {
  const files: Record<string, string> = { "cards/back.svg": back(), "icon.svg": icon() };
  for (const suit of suits) {
    files[`cards/${suit}.svg`] = bareSign(suit);
    files[`cards/french/${suit}.svg`] = frenchSign(suit);
    for (const rank of ranks) {
      files[`cards/${suit}${rank}.svg`] = face(suit, rank, painters[rank](suit));
      files[`cards/french/${suit}${rank}.svg`] = frenchFace(suit, rank);
    }
  }
  return files;
}
