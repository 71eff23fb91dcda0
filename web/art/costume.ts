import { cord, disc, flip, hatch, line, type Point, paired, place, round, row, shadow, shape, studs } from "./draw";
import { blue, brown, gold, red, skin, soot, steel, white } from "./palette";

// A body stands on x = 0 with its shoulders at y = 112, its waist at 172 and its soles near 306.

/** Draws along the y axis, then lays that axis from one joint to the next. */
function bone(from: Point, to: Point, draw: (length: number) => string): string {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  return place(from, draw(Math.round(Math.hypot(dx, dy))), (Math.atan2(-dx, dy) * 180) / Math.PI);
}

const fist = shape("M-5-7Q-9-2-7 4Q-5 9 1 8Q8 7 7 0Q9-5 5-7Z", skin) + line("M-3 2v5M.5 2v6M4 1.5v5M6-2q-3 1-5-1", 0.8);

export interface Sleeves {
  cloth: string;
  slashes: string;
}

/** A puffed and slashed arm; the thing `held` is drawn between the sleeve and the fingers. */
export function arm({ cloth, slashes }: Sleeves, elbow: Point, hand: Point, held = ""): string {
  const shoulder: Point = [Math.sign(elbow[0]) * 27, 119];
  const upper = (n: number) =>
    shape(`M-9-6Q0-13 9-6C18 4 15 ${n - 10} 8 ${n}Q0 ${n + 6}-8 ${n}C-15 ${n - 10}-18 4-9-6Z`, cloth) +
    shadow(`M9-6C18 4 15 ${n - 10} 8 ${n}H2Q13 12 9-6Z`) +
    `<path d="${row([-7.5, 1], [7.5, 1], 3, `q-4.5 ${round(n * 0.3)} 0 ${n - 10}q4.5 ${round(-n * 0.6)} 0 ${10 - n}`)}" fill="${slashes}" stroke-width=".8"/>`;
  const lower = (n: number) =>
    shape(`M-9 0C-9-10 9-10 9 0Q10 ${n / 2} 6 ${n - 8}H-6Q-10 ${n / 2}-9 0Z`, cloth) +
    hatch([8, 0], [6, n - 15], 6, "l-5 1") +
    shape(`M-7 ${n - 13}H7L9 ${n - 6}H-9Z`, white);
  return bone(shoulder, elbow, upper) + bone(elbow, hand, lower) + held + bone(elbow, hand, (n) => place([0, n], fist));
}

// Legs hang from the hip and point their toes to the right.
const calf = "M-9 40C-10 52-14 60-12 72C-10 84-6 92-6 104H4C4 88 9 70 8 58Q12 48 10 40Z";

const breeches = (cloth: string, slashes: string): string =>
  shape("M-15-10C-20 14-18 36-10 48H11C20 34 19 10 14-10Z", cloth) +
  `<path d="${row([-9, 6], [9, 6], 3, "q-5 18 0 35q5-17 0-35")}" fill="${slashes}" stroke-width=".8"/>`;

export const stockingLeg = (cloth: string, slashes: string, hose: string): string =>
  shape(calf, hose) +
  hatch([-11, 62], [-6, 94], 9, "l5 1") +
  shape("M-7 101Q0 105 5 100Q11 106 21 108Q25 114 18 114H3L0 112V114H-8Z", soot) +
  disc(7, 105, 2.4, gold) +
  breeches(cloth, slashes) +
  cord("M-10 49H10", 3, gold) +
  shape("M11 49l8-4v8ZM11 50l4 11-5-2Z", gold);

export const bootLeg = (cloth: string, slashes: string, leather: string): string =>
  breeches(cloth, slashes) +
  shape("M-11 58C-13 78-6 90-7 102L-8 114H0L1 111 5 114H20Q25 109 17 107Q7 104 5 98C5 86 10 72 10 58Z", leather) +
  line("M4 70Q3 82 0 92", 1.6, "#c9a67e") +
  line("M-6 100q5 5 12 1", 2, gold) +
  shape("M-14 46Q0 51 15 44L12 64Q0 68-12 63Z", leather) +
  line("M-12 50Q0 55 13 48", 1.6, gold);

/** Both legs, each swung outwards by its angle. */
export const stance = (left: string, leftAngle: number, right: string, rightAngle: number): string =>
  place([-13, 192], flip(left), leftAngle) + place([13, 192], right, -rightAngle);

const chest = "M-10 103-29 112Q-31 146-22 174H22Q31 146 29 112L10 103Z";
const chestShade = shadow("M29 112Q31 146 22 174H14Q23 146 20 109Z") + hatch([27, 134], [22, 168], 10, "l-7 2");

const belt = cord("M-22 173Q0 179 22 173", 5, brown) + shape("M-6 171h10v10h-10Z", gold) + line("M-2 176h5", 1.4);

/** A foot soldier's short jacket. */
export const doublet = (cloth: string, facing: string): string =>
  shape("M-22 172-31 196Q0 207 31 196L22 172Z", cloth) +
  line("M-14 178l-5 21M0 180v21M14 178l5 21", 1.1) +
  hatch([21, 179], [27, 193], 6, "l-7 2") +
  line("M-28 193Q0 203 28 193", 2, gold) +
  shape(chest, cloth) +
  shape("M-13 106Q-14 146-7 176H5Q13 146 12 106Z", facing) +
  line(row([-7, 126], [-6, 162], 5, "l11 8m0-8l-11 8"), 0.9) +
  chestShade +
  belt;

/** An officer's skirted coat over a waistcoat. */
export const coat = (cloth: string, waistcoat: string): string =>
  shape("M-18 170-21 204-3 208 0 199 3 208 21 204 18 170Z", waistcoat) +
  paired(
    shape("M22 170Q36 194 43 226Q30 233 18 230Q14 200 8 174Z", cloth),
    line("M11 178Q17 202 20.5 227Q30 229 39 224", 2.6, gold),
    line("M20 184q5 16 7 38", 0.8),
    hatch([27, 184], [39, 219], 12, "l-5 2"),
  ) +
  shape(chest, cloth) +
  shape("M-10 104-9 176H8L10 104Z", waistcoat) +
  paired(cord("M11 110 10 172", 2, gold), line(row([15, 130], [14, 162], 5, "h7"), 2, gold)) +
  studs([-1, 126], [-1, 166], 5, gold) +
  chestShade +
  belt;

export const cuirass =
  shape("M-22 110Q0 118 22 110Q20 124 26 134Q26 158 20 172L0 180-20 172Q-26 158-26 134Q-20 124-22 110Z", steel) +
  line("M-1 118Q-4 150 0 179M-21 166 0 173 21 166", 1) +
  line("M-15 132q-3 12 0 22", 2.6, white) +
  hatch([24, 134], [20, 162], 9, "l-9 2");

export const sash = (colour: string): string =>
  shape("M22 172l12 26-9 2ZM21 172l1 32-9-3Z", colour) +
  shape("M-26 111-16 107Q-2 144 25 164L20 177Q-12 152-26 111Z", colour) +
  line("M-19 116Q-6 148 18 168", 0.7) +
  disc(21, 172, 5, colour);

export const ruff =
  shape("M-16 98q-9 1-6 8q-2 7 6 7q2 7 9 4q6 6 12 0q8 3 10-4q8 0 7-7q3-7-6-8Z", white) +
  line("M-16 113l5-8M-7 117l3-9M5 117l-2-9M15 113l-5-8M22 106l-8-3M-22 106l8-3", 0.8);

export const collar = paired(shape("M0 108 12 97 22 108 11 121Z", white), line("M18 108l-7 9", 0.7));

export const neckerchief = shape("M-12 98H12L14 107-1 114-14 107ZM-1 113l-9 13 7-1ZM-1 113l8 14 2-8Z", red);

const ermineTail = "l-1.3 4.5h2.6Z";

/** A king's gown and ermine-lined mantle, down to the shoes. */
export const robes = (mantle: string, gown: string, orphrey: string): string =>
  paired(shape("M5 294v12H26Q30 300 18 294Z", gold)) +
  shape("M-24 112-34 294Q0 302 34 294L24 112Z", gown) +
  shape("M-7 130-9 297H9L7 130Z", orphrey) +
  line(row([0, 188], [0, 272], 7, "l5 6-5 6-5-6Z"), 0.9) +
  cord("M-30 292Q0 300 30 292", 5, orphrey) +
  cord("M-22 174Q0 184 22 174", 5, gold) +
  disc(0, 179, 5, red) +
  paired(
    shape("M18 112 34 114C50 160 48 240 47 298Q38 303 26 299C26 240 16 180 18 112Z", mantle),
    line("M37 190q4 50 2 102", 0.8),
    hatch([41, 196], [42, 290], 24, "l4.5-2"),
    shape("M13 120C11 180 20 240 19 299Q25 302 31 300C32 240 23 180 24 120Z", white),
    line(row([18, 160], [25, 282], 7, ermineTail), 1.2),
  );

/** A king's knee-length tunic and hose, before a mantle that hangs open. */
export const openRobes = (mantle: string, tunic: string, legs: string): string =>
  shape("M-32 114C-50 160-54 230-52 290Q0 300 52 290C54 230 50 160 32 114Z", mantle) +
  shape("M-24 120Q-42 200-40 292Q0 298 40 292Q42 200 24 120Z", white) +
  paired(line(row([32, 244], [33, 280], 3, ermineTail), 1.2), hatch([43, 196], [46, 286], 22, "l5-2")) +
  legs +
  shape("M-24 112-21 174-33 232Q0 244 33 232L21 174 24 112Z", tunic) +
  line("M-13 184l-7 46M-4 186l-2 48M5 186l2 48M13 184l7 46", 0.9) +
  hatch([20, 184], [29, 224], 11, "l-5 2") +
  cord("M-31 231Q0 243 31 231", 6, gold) +
  studs([-18, 236], [18, 236], 4, white) +
  cord("M-21 174Q0 184 21 174", 5, gold) +
  disc(0, 179, 5, blue);

export const ermineCape =
  shape("M-12 100Q-34 104-41 126Q-24 144 0 142Q24 144 41 126Q34 104 12 100Z", white) +
  paired(line(`M33 120${ermineTail}M25 128${ermineTail}M25 111${ermineTail}`, 1.2)) +
  cord("M-18 112Q-16 140 0 146Q16 140 18 112", 2.4, gold) +
  disc(0, 151, 6, gold) +
  disc(0, 151, 2.6, red);
