import { group, line, place, svg } from "./draw";
import { glyph, type Rank } from "./glyphs";
import { ink, paper, pine } from "./palette";
import { defineSign, type Suit, sign } from "./signs";

const indexColours: Record<Suit, string> = { E: "#5d3214", G: pine, H: "#b81f20", S: ink };

/** A blank card that bears the given parts. */
export const sheet = (...parts: string[]): string =>
  svg(
    "0 0 200 330",
    `<rect x=".75" y=".75" width="198.5" height="328.5" rx="14" fill="${paper}" stroke="#b9a57c"/>`,
    ...parts,
  );

/** A card's face. The picture is drawn with x = 0 on the card's axis, and leaves the two index corners free. */
export function face(suit: Suit, rank: Rank, picture: string): string {
  const index = group("translate(29 11)scale(1 1.12)", glyph(rank, indexColours[suit])) + sign([29, 78], 36);
  return sheet(
    defineSign(suit),
    line("M58 8H184Q192 8 192 16V240M152 322H16Q8 322 8 314V106", 1, "#cdb887"),
    place([100, 0], picture),
    index,
    place([198, 328], index, 180, 0.8),
  );
}
