import { line, svg, wash } from "../draw";
import { paper } from "../palette";
import type { Suit } from "../signs";

const black = "#1f1b22";
const scarlet = "#c81e25";

export const colours: Record<Suit, string> = { E: black, G: black, H: scarlet, S: scarlet };

/** Clubs, spades, hearts and diamonds, each within the square from -50 to 50. The club's lobes stand well apart, unlike a spade's. */
const outlines: Record<Suit, string> = {
  E: "M-8-7A22 22 0 1 1 8-7L7-2A22 22 0 1 1 4 16Q5 38 17 48H-17Q-5 38-4 16A22 22 0 1 1-7-2Z",
  G: "M0-49C12-27 42-12 42 12C42 35 13 38 4 20Q5 38 17 48H-17Q-5 38-4 20C-13 38-42 35-42 12C-42-12-12-27 0-49Z",
  H: "M0-23C6-52 45-50 45-17C45 8 14 24 0 47C-14 24-45 8-45-17C-45-50-6-52 0-23Z",
  S: "M0-50Q17-22 39 0Q17 22 0 50Q-17 22-39 0Q-17-22 0-50Z",
};

export const pip = (suit: Suit): string => wash(outlines[suit], colours[suit]);

/** A sign on its own, with a rim of paper that sets it off from a dark table. */
export const bareSign = (suit: Suit): string => svg("-59 -59 118 118", line(outlines[suit], 16, paper), pip(suit));
