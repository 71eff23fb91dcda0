import { cord, disc, dot, group, hatch, line, type Point, place, svg, wash } from "./draw";
import { amber, gold, green, lime, paper, pine, red, rose, white, wine } from "./palette";

export const suits = ["E", "G", "H", "S"] as const;
export type Suit = (typeof suits)[number];

const nut = "M-23 10C-27-18-18-38-4-44L0-49 4-44C18-38 27-18 23 10Z";
const cup = "M-29 6Q-29-2-21 0Q-14-6-7-2Q0-7 7-2Q14-6 21 0Q29-2 29 6C30 26 16 36 5 38L6 49H-6L-5 38C-16 36-30 26-29 6Z";
const leaf =
  "M0-49C6-34 22-28 33-14C48 6 42 31 22 32Q10 32 3 24Q3 38 8 48H-6Q-2 38-3 24Q-10 32-22 32C-42 31-48 6-33-14C-22-28-6-34 0-49Z";
const heart = "M0-22C6-46 44-47 45-14C45 12 14 24 0 46C-14 24-45 12-45-14C-44-47-6-46 0-22Z";
const bell = "M-8-37A8 9 0 1 1 8-37A40 40 0 0 1 7 41Q0 55-7 41A40 40 0 0 1-8-37Z";

const outlines: Record<Suit, string> = { E: nut + cup, G: leaf, H: heart, S: bell };

/** Each sign fills the square from -50 to 50 and is lit from the left. */
export const signs: Record<Suit, string> = {
  E: group(
    "scale(1.15 1)",
    wash(nut, "#eaa23c"),
    wash("M0-49 4-44C18-38 27-18 23 10H0Z", "#a8481f"),
    line("M-15-10Q-16-26-8-34", 4, paper),
    hatch([19, -8], [12, -32], 6, "l-9 2"),
    line(nut, 3.4),
    wash(cup, lime),
    wash("M0-4Q4-4 7-2Q14-6 21 0Q29-2 29 6C30 26 16 36 5 38L6 49H0Z", green),
    line(
      "M-28 10q7 9 14 0q7 9 14 0q7 9 14 0q7 9 14 0M-21 15q0 15 14 5q7 10 14 0q14 10 14-5M-12 25q3 12 12 4q9 8 12-4",
      1.8,
    ),
    line(cup, 3.4),
  ),
  G: [
    wash(leaf, "#58a742"),
    wash("M0-49C6-34 22-28 33-14C48 6 42 31 22 32Q10 32 3 24Q3 38 8 48H0Z", pine),
    line("M0 18Q18 20 32 8M0 5Q17 4 26-9M0-8Q11-10 15-20", 2.2, lime),
    line("M0-36V26M0 18Q-18 20-32 8M0 5Q-17 4-26-9M0-8Q-11-10-15-20", 2.2),
    line(leaf, 3.4),
  ].join(""),
  H: [
    wash(heart, red),
    wash("M24-39C36-38 45-29 45-14C45 12 14 24 0 46C6 18 44-4 24-39Z", wine),
    line("M-35-14Q-35-29-22-29", 4.5, rose),
    hatch([40, -4], [12, 27], 9, "l-9-3"),
    line(heart, 3.4),
  ].join(""),
  S: [
    wash(bell, gold),
    wash("M12-36A40 40 0 0 1 40 2H27Q28-20 12-36Z", amber),
    wash("M-38 14H38A40 40 0 0 1-38 14Z", green),
    cord("M0 28V38", 1.5, wine),
    disc(0, 29, 3.6, gold),
    line("M-16 23q1 9 7 15M16 23q-1 9-7 15M-28 20q3 8 8 14M28 20q-3 8-8 14", 1.8),
    wash("M-39-5Q0 7 39-5Q41 4 38 13Q0 27-38 13Q-41 4-39-5Z", red),
    line("M-39-5Q0 7 39-5M38 13Q0 27-38 13M-8-37Q0-33 8-37", 2.4),
    dot(-28, 7, 3, white) +
      dot(-14, 9.5, 3, white) +
      dot(0, 10.5, 3, white) +
      dot(14, 9.5, 3, white) +
      dot(28, 7, 3, white),
    line("M-28-12Q-24-23-14-27", 4.5, white),
    dot(0, -42, 2.6),
    line(bell, 3.4),
  ].join(""),
};

/** Declares the card's suit sign once, for `sign` to repeat. */
export const defineSign = (suit: Suit): string => `<defs><g id="sign">${signs[suit]}</g></defs>`;

/** The card's own suit sign, `size` units high. */
export const sign = (at: Point, size: number, degrees = 0): string =>
  place(at, '<use href="#sign"/>', degrees, size / 100);

/** A sign on its own, with a rim of paper that sets it off from a dark table. */
export const bareSign = (suit: Suit): string =>
  svg("-59 -59 118 118", line(outlines[suit], suit === "E" ? 22 : 16, paper), signs[suit]);
