import { shield } from "./attributes";
import { cord, disc, dot, hatch, line, paired, place, round, row, shadow, shape, wash } from "./draw";
import { head } from "./heads";
import {
  amber,
  blue,
  brown,
  gold,
  green,
  lime,
  pine,
  red,
  rose,
  skin,
  sky,
  soot,
  steel,
  tan,
  white,
  wine,
} from "./palette";
import { fir, flower, tankard } from "./scenery";
import { type Suit, sign, signs } from "./signs";

// Each emblem stands on the origin and is at most 140 high.

const turf = shape("M-82 0Q-70-12-44-9Q0-15 44-9Q70-12 82 0Z", lime) + hatch([-72, -1], [70, -1], 38, "l3-4");

const hound = [
  cord("M36-20Q52-24 50-40", 2.4, white),
  shape(
    "M-26-30C-14-36 0-24 14-27C30-31 42-24 38-10L46-2 44 12H37L38 2Q26-2 22-12Q8-8-6-7L-14 1-30 3Q-33-2-27-3L-18-6-24-16Z",
    white,
  ),
  wash("M2-27Q10-25 20-28Q24-16 12-15T2-27Z", amber),
  shape("M-20-33Q-30-44-39-34L-54-25Q-55-19-49-19L-39-21-46-14Q-34-12-24-19Z", white),
  cord("M-18-31-24-16", 3, red),
  shape("M-30-38Q-18-46-12-38Q-20-36-25-28Z", amber),
  dot(-37, -30, 1.6),
  dot(-53, -23.5, 2.2),
  line("M26-20q-5 4-4 8M-4-17l-2 6M2-15l-2 5", 0.8),
].join("");

const wildSow = [
  turf,
  shape("M-16-34-4-18-8-4H2L8-20 4-34ZM26-34 34-20 24-4H34L47-21 46-36Z", soot),
  line("M61-56q16 4 15-6q-2-7-7-2q-2 8 13 4", 2.2),
  shape("M-52-64-52-78-45-74-42-88-35-81-29-94-23-85-15-96-10-86-1-94 3-84 12-90 15-80 26-84 30-70Z", soot),
  shape(
    "M-80-41-62-54C-56-68-44-80-26-84C0-88 38-80 54-68C68-56 66-42 60-32L68-20 66-8H57L58-18Q44-22 40-30C24-21 0-22-14-27L-24-17-30-7H-40L-33-20-31-29C-44-23-60-26-74-27Z",
    brown,
  ),
  wash("M-12-29Q14-23 39-32L37-40Q12-32-10-38Z", tan),
  hatch([-18, -74], [46, -64], 15, "q4 4 5 10"),
  hatch([-8, -59], [28, -55], 9, "q3 4 3 10"),
  hatch([44, -48], [56, -26], 6, "l7-1"),
  line("M-34-66Q-22-48-31-29M-14-27Q-8-40-14-52M40-30Q32-44 40-54", 1.1),
  shape("M-40-8h10l-1 6H-43ZM57-8h9v6H54Z", soot),
  shape("M-48-66Q-48-82-33-86Q-30-72-38-62Z", tan),
  shape("M-80-42C-86-40-80-24-74-27C-70-30-75-43-80-42Z", rose),
  dot(-78, -35, 1.3),
  line("M-70-31Q-58-31-51-38M-58-58l9-2M-68-45l3 4M-64-48l3 4", 1.1),
  shape("M-61-31Q-70-38-65-50Q-63-40-55-35Z", white),
  disc(-52, -54, 3.2, white),
  dot(-53, -54, 1.7),
  place([20, -84], hound, 10, 0.92),
].join("");

const antler = "M3 0Q20-8 20-34M8-3Q7-10 3-14M15-10Q11-17 11-24M18-15Q27-17 31-25M20-26l-5-8";

const stag = [
  place([70, -6], fir, 0, 0.95),
  turf,
  place([-62, -5], flower(red), -8, 0.75),
  place([0, -7], flower(blue), 10, 0.7),
  shape("M-24-60-50-60-60-42-55-40-47-53-20-48ZM22-52 30-32 24-24 22-6H28L30-22 39-31 38-52Z", brown),
  shape("M46-62Q56-72 60-64Q56-56 48-55Z", white),
  shape(
    "M-42-90C-44-76-40-66-34-56L-45-41-36-22-31-24-37-40-20-46Q4-38 22-46Q28-34 42-30L52-20 56-5H62L58-23 48-36C56-54 48-68 30-68Q10-68-6-72Q-18-76-22-98Z",
    amber,
  ),
  wash("M-41-88C-43-76-39-66-33-57Q-30-72-33-86Z", white),
  hatch([-14, -47], [18, -47], 10, "l2-7"),
  line("M22-46Q18-54 24-60M-20-46Q-14-52-17-60M-26-86l3 6M-29-78l3 6M-22-74l3 5", 0.9),
  line("M-4-66h.1M5-63h.1M14-63h.1M32-61h.1M40-57h.1M33-53h.1", 2.8, white),
  line("M-33-22l1 3M57-4h5M23-5h5M-58-41l-1 3", 4),
  place([-33, -104], paired(cord(antler, 2.2, white)), 8),
  shape("M-26-101Q-18-112-8-107Q-12-97-24-96Z", amber),
  shape("M-23-98Q-28-108-40-105Q-46-100-59-95Q-62-88-55-86Q-42-86-34-84Q-24-87-23-98Z", amber),
  dot(-58, -93, 2.5),
  dot(-39, -97, 2),
  line("M-56-88l8-1M-43-99q4-4 8 0", 0.9),
].join("");

const limbs = (d: string, width: number): string => cord(d, width, skin);
const tunic = (cloth: string): string =>
  shape("M-8-33-18-30-19-20-13-19-14-4-23 15Q-16 20-10 16Q0 22 10 16Q16 20 23 15L14-4 13-19 19-20 18-30 8-33Z", cloth) +
  line("M-7-22l2 15M6-22l-2 15M-8 0l-3 15M0 0v17M8 0l3 15", 0.8) +
  cord("M-14-4Q0 0 14-4", 2.6, gold);
const locks = (hair: string): string =>
  shape("M-19-10q-8-8 0-14q1-9 11-7q7-7 14-1q10-2 12 7q7 6 0 14q-6 2-8-4q-6 5-10-1q-6 5-10 0q-3 7-9 6Z", hair) +
  line("M-11-24q4-4 6 1M2-25q5-3 6 2", 0.9);

const wing =
  shape("M0 0C6-24 30-42 56-42Q56-32 46-29Q52-22 39-17Q42-8 29-7Q29 2 18 1Q12 10 0 0Z", white) +
  wash("M3-2C8-20 22-31 36-36Q34-26 27-24Q28-15 20-14Q18-4 3-2Z", sky) +
  line("M46-29 30-25M39-17 24-16M29-7 17-9M18 1 10-3", 0.9);

const cupid = [
  shape("M-70 0q-12-14 4-19q2-14 18-9q10-10 22 1q14-8 22 3q12-8 24-1q12-12 24-2q16-4 18 9q18 4 8 18Z", sky),
  line("M-56-12q6-8 14-1M-24-10q8-8 16 0M34-14q8-7 14 1", 1.6, white),
  place([14, -84], wing, -24, 0.9),
  place([18, -78], wing, 8, 1.08),
  limbs("M18-52 30-36 48-42l5 7", 10.5),
  limbs("M4-52-6-36 0-19l-8 2", 11),
  limbs("M2-83-20-80-43-82", 8),
  shape("M22-64Q42-66 52-54Q64-50 74-58Q68-42 52-46Q38-56 22-56Z", gold),
  place([11, -58], tunic(red)),
  line("M-30-124-4-79-30-40", 0.8),
  cord("M-27-127Q-34-120-40-112Q-52-98-45-82Q-52-66-40-52Q-34-44-27-37", 2.8, gold),
  cord("M-2-79-68-84", 1.2, tan),
  place([-73, -84.5], signs.H, 94, 0.19),
  disc(-45, -82, 5, skin),
  limbs("M22-84 20-71 0-78", 8),
  place([9, -108], head({ hair: gold, cut: "curls", beard: "none", nose: "snub", hat: locks(gold) }), -6, 0.85),
].join("");

const vineLeaf = shape("M0 0Q-9-2-8-9L-4-8 0-15 4-8 8-9Q9-2 0 0Z", green);
const wreath = [-70, -35, 0, 35, 70].map((degrees) =>
  place([degrees * 0.26, -18 + Math.abs(degrees) / 14], vineLeaf, degrees),
);
const grapes = cord("M-6 0h.1M0 0h.1M6 0h.1M-3 6h.1M3 6h.1M0 12h.1", 5, wine) + place([0, -3], vineLeaf, 20, 0.9);

const bacchus = [
  turf,
  paired(
    line("M44-6Q74-16 60-40Q52-56 68-62", 1.8, pine),
    place([64, -26], vineLeaf, 70, 1.2),
    place([58, -46], vineLeaf, -40),
    place([66, -61], vineLeaf, 40, 1.1),
  ),
  shape("M-32-2-24-18H24L32-2Z", brown),
  disc(0, -35, 31, steel),
  disc(0, -35, 27, tan),
  shadow("M14-58A27 27 0 0 1 0-8Q26-26 14-58Z"),
  line("M-16-56v42M-5.5-61v52M5.5-61v52M16-56v42", 0.8),
  cord("M0-26v9M-4-29h8", 3, gold),
  paired(cord("M8-64 28-56 29-36", 11, blue), shape("M22-46H36L35-32Q47-31 46-24H23Z", soot)),
  limbs("M-10-94-28-90-40-102M10-94 28-86 44-92", 8),
  place([0, -70], tunic(red)),
  place([-58, -90], tankard, -6, 0.92),
  disc(-40, -104, 5, skin),
  place([50, -84], grapes),
  disc(45, -92, 4.6, skin),
  place(
    [0, -114],
    head({ hair: brown, cut: "curls", beard: "round", nose: "bulbous", hat: locks(brown) + wreath.join("") }),
    5,
    0.78,
  ),
].join("");

const emblems: Record<Suit, string> = { E: bacchus, G: stag, H: cupid, S: wildSow };
const mantlings: Record<Suit, string> = { E: green, G: red, H: green, S: red };

const rays = Array.from({ length: 60 }, (_, i) => {
  const [x, y] = [Math.cos((i * Math.PI) / 30), Math.sin((i * Math.PI) / 30)];
  return `M${round(x * 30)} ${round(y * 30)} ${round(x * (i % 2 ? 60 : 67))} ${round(y * (i % 2 ? 60 : 67))}`;
});
const glory = place([0, -70], dot(0, 0, 70, "#f9e7ae") + line(rays.join(""), 0.8, "#e3bb62"));

/** A carved bracket with the arms of Bavaria. */
const bracket = (mantling: string): string =>
  paired(
    shape("M14 6H56Q60 20 47 22Q54 34 40 36Q44 50 29 50Q28 64 12 62Q8 72 0 76V20Z", mantling),
    line("M26 14Q38 20 47 22M26 26Q32 34 40 36M20 40q3 7 9 10M10 52l2 10", 0.9),
    cord("M20 42Q26 12 44 10q10 0 8 7q-3 5-7 1", 2, gold),
  ) +
  shape("M-84 0H84L79 7H-79Z", gold) +
  line(row([-76, 2], [76, 2], 39, "v3"), 0.8) +
  place([0, 36], shield, 0, 0.85);

/** Two signs, as on every Daus, above the suit's own emblem. */
export const sau = (suit: Suit): string =>
  place([0, 237], glory + emblems[suit] + bracket(mantlings[suit])) + sign([-10, 50], 64) + sign([54, 50], 64);
