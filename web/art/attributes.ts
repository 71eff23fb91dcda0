import { clipped, cord, disc, dot, hatch, line, paired, row, shadow, shape, studs, wash } from "./draw";
import { amber, blue, brown, gold, red, soot, steel, tan, white } from "./palette";

// Things to hold, upright, with the grip at the origin.

const hilt = cord("M0-8V10", 3.5, brown) + disc(0, 13, 3.8, gold);

export const sword =
  shape("M-4-10-3.5-84 0-95 3.5-84 4-10Z", steel) +
  line("M0-12V-80", 0.7) +
  hilt +
  cord("M-13-7Q-8-13 0-10T13-13", 2.8, gold);

export const sabre =
  shape("M-3-10Q-9-58 13-92Q16-78 9-66Q1-40 4-10Z", steel) +
  line("M0-14Q-3-50 8-76", 0.7) +
  hilt +
  cord("M8-10H-8Q-17 4-2 13", 2.2, gold);

const staff = (top: number, foot: number): string => cord(`M0 ${top}V${foot}`, 3, tan);
const tassel = (y: number): string => shape(`M-3 ${y}h6l4 14h-14Z`, red) + hatch([-3, y + 6], [3, y + 6], 3, "v7");

export const halberd =
  staff(-90, 90) +
  shape(
    "M0-134 4-116 2-106Q10-106 14-116Q25-100 16-82Q10-92 2-92V-82H-2V-94Q-9-98-16-92Q-12-105-2-104L-4-116Z",
    steel,
  ) +
  dot(11, -99, 1.6) +
  tassel(-82);

export const partisan =
  staff(-70, 84) +
  shape("M0-118Q9-96 4-82Q10-82 12-89Q14-74 2-72H-2Q-14-74-12-89Q-10-82-4-82Q-9-96 0-118Z", steel) +
  line("M0-110V-76", 0.7) +
  tassel(-72);

export const sceptre =
  cord("M0 22V-52", 3.4, gold) +
  disc(0, 24, 3.6, gold) +
  paired(shape("M1-54Q4-72 12-66Q15-60 9-58Q7-62 4-52Z", gold)) +
  shape("M0-82Q10-68 2-53H-2Q-10-68 0-82Z", gold) +
  cord("M-5-52H5M-3-26H3", 2.6, red);

export const mace =
  cord("M0 22V-52", 3.4, gold) +
  disc(0, 24, 3.6, gold) +
  shape("M0-80 4-70 10-62 4-50H-4L-10-62-4-70Z", gold) +
  disc(0, -62, 3.6, blue) +
  cord("M-5-48H5M-3-26H3", 2.6, amber);

export const orb =
  cord("M0-24v-13M-5-32H5", 2.4, gold) + disc(0, -14, 11, blue) + cord("M-10-14Q0-9 10-14M0-12V-24", 2.2, gold);

export const charter =
  shape("M-9-24H12V16H-9Z", white) +
  hatch([-5, -17], [-5, 5], 6, "h13") +
  cord("M-10-25H13M-10 17H13", 4, tan) +
  cord("M2 19v8", 1, red) +
  disc(2, 30, 4.5, red);

/** The white and blue lozenges of Bavaria, filling the outline. */
export const lozenges = (id: string, outline: string, scale = 1): string =>
  `<pattern id="${id}" width="12" height="22" patternUnits="userSpaceOnUse" patternTransform="rotate(-35)scale(${scale})">${wash("M0 0h12v22H0Z", white)}${wash("M6 0l6 11-6 11-6-11Z", "#3f8bd0")}</pattern>${shape(outline, `url(#${id})`)}`;

const escutcheon = "M-22-26Q-10-22 0-29Q10-22 22-26C26 4 18 22 0 31C-18 22-26 4-22-26Z";
export const shield = lozenges("shield", escutcheon) + cord(escutcheon, 2.6, gold);

export const buckler =
  disc(0, 0, 21, gold) +
  disc(0, 0, 16, red) +
  line("M0-16V16M-16 0H16M-11-11 11 11M-11 11 11-11", 1.6, gold) +
  disc(0, 0, 6.5, steel);

const barrel = "M-23-16V24Q0 36 23 24V-16Z";
export const drum =
  shape(barrel, blue) +
  clipped("drum", barrel, shadow("M12-16H23V36H12Z"), line("M-23-10l6 36 7-33 7 37 7-37 7 35 7-37 5 30", 1.6, white)) +
  cord("M-23 23Q0 35 23 23", 4, red) +
  shape("M-24-16C-24-28 24-28 24-16S-24-4-24-16Z", white) +
  cord("M-23-14Q0-1 23-14", 4, red);

export const drumstick = cord("M0 8V-28", 1.8, tan) + disc(0, -30, 3, white);

export const fife =
  cord("M-22 0H54", 3.4, tan) + line(row([4, 0], [34, 0], 6, "h.1"), 1.6, soot) + studs([-22, 0], [54, 0], 2, gold);

export const banner =
  lozenges("banner", "M0-126C14-134 22-118 34-124Q29-106 34-76C22-68 14-84 0-76Z", 0.9) +
  staff(-130, 80) +
  shape("M0-146Q7-135 0-129Q-7-135 0-146Z", gold);
