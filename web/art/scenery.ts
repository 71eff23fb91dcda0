import { cord, disc, dot, hatch, line, paired, place, row, shadow, shape, studs, wash } from "./draw";
import { amber, blue, brown, gold, green, lime, pine, red, sand, sky, steel, tan, white, wine } from "./palette";

/** The turf at the foot of a card; it stops short of the lower index. */
export const ground =
  shape("M-86 316Q-88 302-70 300Q-44 291-16 295Q20 290 42 299Q52 304 51 316Z", lime) +
  wash("M-85 315.3V311Q-60 305-36 310Q0 304 24 310Q38 306 50 310V315.3Z", green) +
  hatch([-82, 315], [44, 315], 36, "l3-6") +
  line("M-78 302l-3-7m3 7l1-9m-1 9l5-6M44 301l-3-6m3 6v-8m0 8l4-6", 1.1, pine);

// Everything below stands on the origin.

export const fir =
  shape("M-2 0V-10H2V0Z", brown) +
  shape("M0-52 8-36 4-37 12-22 7-23 16-7Q0-3-16-7L-7-23-12-22-4-37-8-36Z", green) +
  wash("M0-50 7-37 3-38 11-23 6-24 14.5-7.5 0-6Z", pine) +
  line("M-2-30l-3 5M-3-17l-5 7", 0.8);

export const flower = (petals: string): string =>
  line("M0 0Q2-12 0-22", 1.4, pine) +
  paired(shape("M1-2Q2-12 11-13Q10-4 1-2Z", green)) +
  shape(
    "M-3-29a3.7 3.7 0 1 1 6 0a3.7 3.7 0 1 1 2 6a3.7 3.7 0 1 1-5 3.5a3.7 3.7 0 1 1-5-3.5a3.7 3.7 0 1 1 2-6Z",
    petals,
  ) +
  dot(0, -25, 2.4, petals === gold ? red : gold);

export const alps =
  shape("M-52 6-38-22-32-20-18-48 2-18 20-38 34-20 48 6Z", sky) +
  wash("M-18-46.5-9-33-15-35-18-29-21-35-25.5-32ZM20-36.5 28-26 22-28 19-23 16-27 13-25Z", white) +
  hatch([-8, -30], [6, -8], 8, "l-6 7") +
  hatch([29, -23], [40, -4], 7, "l-6 7");

export const chalet =
  shape("M-22 0V-30L0-41 22-30V0Z", white) +
  shape("M-22-16V-30L0-41 22-30V-16Z", tan) +
  cord("M-28-27 0-42 28-27", 3.4, wine) +
  shape("M-25-23H25V-16H-25Z", brown) +
  line(row([-21, -24], [21, -24], 8, "h.1"), 3.6, red) +
  shape("M-4 0V-11H4V0Z", brown) +
  paired(shape("M10-12h7v7h-7Z", green), shape("M3-33h5v5H3Z", white));

export const chapel =
  shape("M-6 0V-20H28V0Z", white) +
  shape("M-6-20V-34H21L31-20Z", red) +
  hatch([-2, -22], [24, -22], 8, "l-2-9") +
  shape("M-21 0V-46H-5V0Z", white) +
  shape("M-19-46C-30-58-15-60-13-70C-11-60 4-58-7-46Z", green) +
  line("M-13-70v-9m-3 3h6", 1.3) +
  disc(-13, -37, 3.8, gold) +
  shape("M-17 0v-9q4-7 8 0v9Z", brown) +
  shape("M3-6v-7q2.5-4 5 0v7ZM16-6v-7q2.5-4 5 0v7Z", blue);

export const castle =
  shape("M-18 0V-26h6v4h6v-4h6v4h6v-4h8V0Z", sand) +
  shape("M-29 0V-44H-14V0ZM12 0V-30H26V0Z", white) +
  shape("M-32-44-21.5-66-11-44ZM9-30 19-48 29-30Z", red) +
  shape("M-21.5-66V-78l12 3-12 4", blue) +
  shape("M-7 0v-9q6-10 12 0v9Z", brown) +
  line("M-21.5-37v5M-21.5-22v5M19-22v5", 2.6) +
  hatch([-18, -42], [-18, -4], 12, "h4");

export const maypole =
  cord("M-14-14H14M-11-27H11", 1, brown) +
  paired(shape("M9-15v-5l3.5-4 3.5 4v5Z", red), shape("M6-28v-4l3-3 3 3v4Z", gold), line("M11-51q5 6 1 12", 1.8, red)) +
  cord("M0 0V-68", 3.4, white) +
  line(row([-1, -3], [-1, -63], 11, "l2-2"), 2, blue) +
  line("M-11-53 0-64 11-53", 0.7) +
  cord("M-12-53Q0-44 12-53", 3, green) +
  shape("M0-82 7-67H-7Z", green);

const toadstool =
  shape("M-4-20Q-3-8-6 0H6Q3-8 4-20Z", white) +
  shape("M-18-18C-16-40 16-40 18-18Q0-13-18-18Z", red) +
  line("M-10-22h.1M-3-29h.1M1-21h.1M7-28h.1M11-21h.1", 3.6, white);
export const toadstools = place([20, 0], toadstool, 12, 0.8) + place([-6, 0], toadstool, -6, 1.35);

export const hare =
  disc(-23, -8, 5.5, white) +
  shape("M9-38Q-8-48-6-62Q8-56 13-39ZM13-39Q6-54 13-65Q21-54 17-38Z", tan) +
  shape("M-18 0C-28-22-10-34 5-29C5-44 22-44 28-31Q28-24 18-23Q20-14 16-5Q23-4 22 0H9L7-8 3-5Q8-3 6 0Z", tan) +
  line("M-12-20Q4-22 0-6M27-29l6 1M26-27l5 4", 0.9) +
  hatch([-17, -14], [-13, -3], 4, "l5-2") +
  dot(18, -34, 1.7);

export const basket =
  place([-9, -18], flower(blue), -32) +
  place([9, -18], flower(gold), 32) +
  place([0, -24], flower(red), 0, 1.1) +
  shape("M-21-22H21L14 0H-14Z", tan) +
  line(`${row([-14, -21], [14, -21], 5, "v14")}M-18-14H18M-16-7H16`, 0.8) +
  cord("M-22-22H22", 2.6, amber);

export const tankard =
  cord("M11-27Q25-28 23-17T11-8", 3, steel) +
  shape("M-12-32H12L13 0H-13Z", gold) +
  shadow("M6-32h6L13 0H6Z") +
  line("M-6-24V-8M0-24V-8M6-24V-8", 0.8) +
  shape("M-14-4H14V0H-14Z", steel) +
  shape("M-13-28q-7-7 1-11q3-7 10-3q7-5 11 1q9 2 5 11q-4 4-8 1q-3 9-7 0q-6 5-12 1Z", white);

export const pretzel =
  cord("M-11-4 4-20C14-34 30-18 16-5Q0 6-16-5C-30-18-14-34-4-20L11-4", 4.6, amber) +
  line("M-19-12h.1M-11-2h.1M0 .5h.1M10-1.5h.1M19-11h.1M13-24h.1M-14-24h.1", 1.6, white);

/** The step below a throne. */
export const dais =
  shape("M-86 316V304H51V316Z", wine) +
  line(row([-80, 310], [44, 310], 32, "h.1"), 2, gold) +
  studs([-86, 304], [51, 304], 2, gold);
