import { cord, disc, dot, hatch, line, paired, place, shadow, shape, studs, wash } from "./draw";
import { amber, blue, blush, gold, green, red, skin, skinShade, soot, steel, white, wine } from "./palette";

// Heads are drawn about the bridge of the nose, looking a little to the left.

const hairCuts = {
  bob: "M-17-18C-27-8-26 8-22 15Q-16 18-12 12H14Q20 20 27 14C30 2 28-14 17-20Z",
  curls: "M-17-18q-9 3-6 11q-7 6-1 12q-5 8 2 11q1 8 10 5H12q9 7 14-1q8-3 4-11q5-7-1-12q3-9-5-11q0-6-7-6Z",
  crop: "M-17-18Q-23-10-18 0L17 14Q28 0 19-19Z",
};
const hairLines: Record<keyof typeof hairCuts, string> = {
  bob: "M-21-4q-1 9 1 16M22-8q3 12 0 22M25 0q1 7 0 12",
  curls: "M21-9q6 2 2 7M22 3q6 3 1 8M18 14q6 1 3 6M-20-5q-3 4 0 7M-20 8q-2 5 2 7",
  crop: "M19-12l2 5",
};

const twirl = "M-4 10Q-10 8-14 11Q-19 12-21 7Q-22 17-12 16Q-7 16-4 13Q0 16 6 16Q16 16 15 6Q13 12 8 11Q2 8-4 10Z";
const droop = "M-4 10Q-15 8-18 21Q-9 19-4 13Q2 19 12 21Q9 8-4 10Z";
const beards = {
  none: () => "",
  moustache: (colour: string) => whiskers(twirl, colour),
  goatee: (colour: string) => whiskers("M-9 21Q-3 23 3 21Q3 30-5 37Q-10 29-9 21Z", colour) + whiskers(twirl, colour),
  round: (colour: string) =>
    fullBeard("C-23 24-14 35-3 35C12 35 22 22 18 2", "M-11 23l1 6M-4 24v8M3 24l-1 7M10 21l-2 7", colour),
  long: (colour: string) =>
    fullBeard(
      "C-24 26-14 44-4 55C10 44 24 26 18 2",
      "M-12 23q0 10 5 18M-4 24q-2 12 0 24M4 24q1 9-3 18M12 22q-1 8-5 14",
      colour,
    ),
  forked: (colour: string) =>
    fullBeard(
      "C-23 22-19 38-13 47Q-6 43-3 35Q1 44 8 47C17 36 22 20 18 2",
      "M-13 23q-1 9 1 17M-6 24l-1 10M2 24l3 14M11 22q1 8-1 14",
      colour,
    ),
};

const whiskers = (d: string, colour: string): string => `<path d="${d}" fill="${colour}" stroke-width="1"/>`;

function fullBeard(edge: string, strands: string, colour: string): string {
  return (
    shape(`M-18 5${edge}Q14 12 6 13H-10Q-15 12-18 5Z`, colour) +
    line(strands, 0.8) +
    whiskers("M-9 15H2Q1 20-4 20T-9 15Z", red) +
    whiskers(droop, colour)
  );
}

const noses = {
  straight: "M-5-7Q-4-1-8.5 6Q-8 9.5-4 9l3-1.5",
  hooked: "M-4-7Q-11 0-10.5 8Q-7 10-4 8.5q4 0 3-3",
  bulbous: "M-5-6-6 2Q-12 5-9 9Q-5 11-2 8q3-1 1-3",
  snub: "M-6 3q-4 4 0 5.5l4-.5",
};

const brows = {
  calm: line("M-16-8q4-3 9-1M0-9q6-3 12 1", 1.2),
  stern: line("M-16-9l9 2.5M0-6.5q6-4 12-2.5", 2.3),
  aged: line("M-16-7q4-4 9-3M0-10q7-2 12 4", 1.9) + line("M-15 2q3 2 6 0M12-1l2.5 1.5M2 3q4 2 8-1", 0.7),
};

export interface Head {
  nose?: keyof typeof noses;
  brow?: keyof typeof brows;
  hair: string;
  cut: keyof typeof hairCuts;
  beard: keyof typeof beards;
  hat: string;
}

export function head({ hair, cut, beard, hat, nose = "straight", brow = "calm" }: Head): string {
  return [
    shape(hairCuts[cut], hair),
    line(hairLines[cut], 0.9),
    shape("M-17-18Q-19-8-17.5-2Q-20 7-15 16Q-10 26-3 26C7 26 16 18 17 7Q22 4 21-1Q19-4 16-2Q13-9 15-18Z", skin),
    wash("M14-17Q12-8 15-2Q15 16 2 25C9 24 16 17 16.5 6V-17Z", skinShade),
    dot(8, 8, 4.8, blush) + dot(-13.5, 7.5, 3.2, blush),
    wash("M-15-2q4-5 8 0q-4 3-8 0M1-2q5-5 10 0q-5 3.5-10 0", white),
    dot(-11.4, -2.2, 2.1) + dot(5, -2.2, 2.2),
    line("M-15-2q4-5 8-.5M1-2.5q5-4.5 10 .5", 1.3),
    brows[brow],
    line(`${noses[nose]}M2 1q4 1.5 7 0M-6 21.5q3 1 5 0`, 0.9),
    wash("M-9 15q3-2 5-1q3-1 7 .5Q-3 22-9 15Z", red),
    line("M-10 14.5Q-4 18 4 14", 1),
    beards[beard](hair),
    hat,
  ].join("");
}

/** An ostrich plume that springs from the origin and curls to the right. */
const plume = (colour: string): string =>
  shape("M0 0C-6-16 4-30 18-28Q32-26 31-12Q27-15 25-11Q22-17 18-12Q16-16 12-9Q9-12 7-4Z", colour) +
  line("M2-3C2-18 14-27 26-18M5-14l-3-5M10-19l-1-5M16-21l1-4", 0.8);

const crownBand = shape("M-20-13Q0-18 20-13L21-22Q0-27-21-22Z", gold) + studs([-13, -19], [13, -19], 4, red);

export const archedCrown = (cap: string): string =>
  shape("M-19-22C-36-46-10-52 0-44C10-52 36-46 19-22Z", cap) +
  paired(cord("M19-23C34-46 10-51 0-43", 3, gold), shape("M7-24 13-35 18-23Z", gold)) +
  cord("M0-24V-46M0-52v-7M-4-56h8", 2.6, gold) +
  disc(0, -48, 3.8, gold) +
  crownBand;

export const leafCrown = (cap: string): string =>
  shape("M-18-22C-20-48 20-48 18-22Z", cap) +
  shape("M-21-22-28-42Q-17-38-13-29Q-4-31-5-37Q-11-41 0-52Q11-41 5-37Q4-31 13-29Q17-38 28-42L21-22Z", gold) +
  paired(disc(28, -44, 3.4, white)) +
  disc(0, -41, 2.6, blue) +
  crownBand;

export const pointedCrown =
  shape("M-21-22-27-45-16-32-12-50-5-33 0-53 5-33 12-50 16-32 27-45 21-22Z", gold) +
  wash("M16-31 25-41 20-23H13Z", amber) +
  paired(disc(27, -46, 2.8, red), disc(12, -51, 2.8, white)) +
  disc(0, -54, 2.8, red) +
  crownBand;

export const turbanCrown =
  shape("M-16-30-21-50-9-41 0-56 9-41 21-50 16-30Z", gold) +
  paired(disc(21, -51, 2.8, red)) +
  disc(0, -56, 2.8, red) +
  shape("M-19-11C-34-20-26-37 0-36C26-37 34-20 19-10Q0-19-19-11Z", white) +
  line("M-24-18Q-10-32 12-35M-22-29Q-14-27-8-24M4-22Q16-30 23-28M6-18Q18-22 25-19", 0.9) +
  disc(-2, -22, 5.5, gold) +
  disc(-2, -22, 2.6, green);

export const cavalierHat = (felt: string, feather: string): string =>
  place([2, -30], plume(white), -38, 0.9) +
  shape("M-17-20-14-39Q0-45 14-38L18-18Z", felt) +
  cord("M-15-26Q0-30 16-24", 3, gold) +
  shape("M-33-12Q-22-27 4-24Q22-23 30-32Q36-14 18-12Q-4-19-33-12Z", felt) +
  place([6, -27], plume(feather), -8, 0.8);

export const tricorn = (feather: string): string =>
  place([4, -30], plume(feather), -30, 0.85) +
  shape("M-16-26C-14-44 14-44 17-26Z", soot) +
  shape("M-31-26Q-16-38-6-24Q12-40 32-26Q26-12 16-14Q2-17-6-10Q-12-16-19-14Q-28-16-31-26Z", soot) +
  cord("M-30-26Q-16-36-6-20Q12-38 31-26", 2.2, gold) +
  disc(15, -23, 4.5, white) +
  dot(15, -23, 2.2, blue);

export const helmet = (feather: string): string =>
  place([0, -38], plume(feather), -20, 0.8) +
  shape("M-13-30C-12-50 12-50 14-30Z", gold) +
  shape("M-19-17C-20-44 20-44 20-17Z", steel) +
  hatch([10, -32], [18, -21], 5, "l-5 2") +
  line("M-12-24q1-7 7-9", 2, white) +
  shape("M-32-24Q-18-17 0-21Q18-17 33-24Q26-9 14-12Q0-17-14-12Q-26-10-32-24Z", steel) +
  studs([-12, -17], [12, -17], 3, gold);

export const beret = (cloth: string, feather: string): string =>
  place([4, -26], plume(feather), -24) +
  shape("M-19-13Q-34-14-29-25Q-28-35-15-34Q-4-41 7-35Q22-38 25-28Q34-18 19-12Q0-19-19-13Z", cloth) +
  line("M-22-27l3 6M-11-31l2 8M2-32v8M15-30l-2 8", 2.6, gold) +
  cord("M-18-14Q0-20 18-13", 2.4, wine);

export const huntersHat = (felt: string): string =>
  shape("M10-24Q12-48 32-52Q30-34 10-24Z", white) +
  line("M11-25Q20-42 29-48", 0.8) +
  shape("M-16-19-9-44Q0-40 7-45L17-18Z", felt) +
  shadow("M2-42 7-45 17-18H7Z") +
  cord("M-14-24Q0-27 14-23", 2.6, red) +
  shape("M-29-13Q-4-28 28-18Q26-10 17-12Q0-18-29-13Z", felt);

export const kettleHat =
  shape("M-18-19C-19-47 19-47 19-19Z", steel) +
  hatch([9, -35], [17, -23], 6, "l-5 2") +
  cord("M-2-22Q-3-34 0-41", 2.4, gold) +
  shape("M-30-10-19-23Q0-27 19-22L31-9Q0-20-30-10Z", steel);
