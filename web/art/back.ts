import { lozenges } from "./attributes";
import { cord, disc, line, type Point, place, shape, svg } from "./draw";
import { sheet } from "./frame";
import { blue, gold, paper, pine } from "./palette";
import { type Suit, signs, suits } from "./signs";

const compass: Record<Suit, Point> = { E: [0, -22], G: [22, 0], H: [0, 23], S: [-22, 0] };
const field = "M18 10H182Q190 10 190 18V312Q190 320 182 320H18Q10 320 10 312V18Q10 10 18 10Z";

export function back(): string {
  const rosette = suits.map((suit) => place(compass[suit], signs[suit], 0, 0.27)).join("");
  return sheet(
    lozenges("field", field, 1.7),
    line(field, 4, blue),
    place([100, 165], disc(0, 0, 50, blue) + disc(0, 0, 45, gold) + disc(0, 0, 41, paper) + rosette, 0, 1.15),
  );
}

const quarters: Record<Suit, Point> = { E: [-21, -21], G: [21, -21], H: [-21, 23], S: [21, 22] };

export function icon(): string {
  const tile = "M-32-48H32Q48-48 48-32V32Q48 48 32 48H-32Q-48 48-48 32V-32Q-48-48-32-48Z";
  return svg(
    "-56 -56 112 112",
    `<rect x="-56" y="-56" width="112" height="112" rx="22" fill="${pine}" stroke="none"/>`,
    shape(tile, paper),
    cord(tile, 1.5, gold),
    ...suits.map((suit) => place(quarters[suit], signs[suit], 0, 0.41)),
  );
}
