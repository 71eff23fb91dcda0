import { clipped, cord, disc, dot, flip, line, paired, place, row, shape, studs, wash } from "../draw";
import * as wear from "../heads";
import { amber, blue, blush, brown, gold, green, pine, red, skin, sky, soot, steel, white, wine } from "../palette";
import { type Suit, sign } from "../signs";

// A court card is a bust and its twin, turned about the origin. The bust stands on y = 0.

type Cloths = readonly [mantle: string, gown: string];
const cloths: Record<Suit, Cloths> = { E: [pine, gold], G: [blue, sky], H: [red, gold], S: [amber, wine] };

const shoulders = ([mantle, gown]: Cloths): string =>
  shape("M-14-58C-30-48-66-52-74 2H74C66-52 30-48 14-58Z", mantle) +
  paired(line("M50-38Q60-22 61 0M42-30Q48-16 48 0", 1.6, gold)) +
  shape("M-22-54-17 2H17L22-54Z", gown);

const ermine = paired(
  shape("M14-58 38-49Q32-24 32 2H14Q12-30 14-58Z", white),
  line(row([26, -44], [23, -16], 3, "l-1.5 5h3Z"), 1.4),
);
const lacing = line(row([-9, -36], [-9, -16], 3, "l18 9m0-9l-18 9"), 1.2);
const wingCollar = paired(shape("M0-46 14-60 32-48 16-31Z", white), cord("M20-28 18 0", 3, gold));
const neckline =
  shape("M-8-62Q-8-52-25-49Q-20-27 0-25Q20-27 25-49Q8-52 8-62Z", skin) +
  cord("M-26-49Q-21-26 0-24Q21-26 26-49", 3.5, gold) +
  cord("M-10-52Q0-38 10-52", 2, white) +
  disc(0, -41, 3.2, red);

const hand = shape("M-7-6Q0-10 7-6Q10 0 7 7Q0 10-7 7Q-10 0-7-6Z", skin) + line("M-7-2h8M-7 3h8", 0.9);
const sword =
  shape("M-4-12V-62L0-72 4-62V-12Z", steel) + line("M0-60V-14", 0.8) + cord("M-12-12H12M0-10V12", 3.5, gold);
const sceptre = cord("M0 14V-50M0-60v-11M-4-67h8", 3.2, gold) + disc(0, -53, 8, gold) + disc(0, -53, 3.2, red);
const halberd = cord("M0 14V-56", 3, brown) + shape("M0-74 4-58V-54L16-60Q21-46 16-33L4-42H-4L-12-48-4-53V-58Z", steel);
const bloom = (petal: string): string =>
  cord("M0 12Q-3-16 2-40", 1.6, green) +
  shape("M0-16Q4-30 16-28Q12-15 0-16Z", green) +
  place(
    [2, -48],
    [0, 72, 144, 216, 288].map((turn) => place([0, 0], disc(0, -8, 6.5, petal), turn)).join("") + disc(0, 0, 4.5, gold),
  );

const tresses = (hair: string): string =>
  shape("M0-28C-30-28-24 2-29 16Q-34 34-16 36H18Q36 34 31 16C26 2 30-28 0-28Z", hair) +
  paired(line("M22-2q0 12 3 20q2 9-4 13", 0.9));

const lady = (hair: string): string =>
  shape("M-16-14C-21 6-12 24-2 25C10 24 19 8 16-14Q0-26-16-14Z", skin) +
  dot(9, 9, 4.5, blush) +
  dot(-11, 9, 3.4, blush) +
  wash("M-14-1q4-5 8 0q-4 3-8 0M2-1q5-5 10 0q-5 3.5-10 0", white) +
  dot(-10.4, -1.2, 2.1) +
  dot(6, -1.2, 2.2) +
  line("M-15.5-2 -14-1q4-5 8-.5M2-1.5q5-4.5 10 .5l2-1.5", 1.4) +
  line("M-14-7q4-3 8-1M2-8q5-3 10 1M-4 3q-3 5 0 6h2", 0.9) +
  wash("M-8 15q3-3 5.5-1.5q3-1.5 6.5 1.5Q-2 22-8 15Z", red) +
  shape("M-2-20Q-8-9-19-4Q-23-26 0-27Q24-26 19-2Q6-8-2-20Z", hair) +
  shape("M-17-21-23-39-11-31 0-47 11-31 23-39 17-21Q0-27-17-21Z", gold) +
  paired(disc(23, -41, 3, white)) +
  disc(0, -49, 3.4, white) +
  disc(0, -31, 3, red);

const atNeck = (head: string): string => place([0, -82], head, 0, 1.2);
const held = (thing: string): string => place([56, -24], thing + hand, 4);

const kings: Record<Suit, wear.Head> = {
  E: { hair: white, cut: "curls", beard: "long", brow: "aged", hat: wear.leafCrown(red) },
  G: { hair: soot, cut: "bob", beard: "forked", nose: "hooked", hat: wear.pointedCrown },
  H: { hair: white, cut: "curls", beard: "round", nose: "bulbous", hat: wear.archedCrown(red) },
  S: { hair: brown, cut: "curls", beard: "forked", hat: wear.leafCrown(blue) },
};
const queens: Record<Suit, [hair: string, petal: string]> = {
  E: [brown, white],
  G: [soot, sky],
  H: [amber, red],
  S: ["#b5532a", white],
};
const jacks: Record<Suit, wear.Head> = {
  E: { hair: amber, cut: "bob", beard: "none", hat: wear.huntersHat(pine) },
  G: { hair: brown, cut: "curls", beard: "moustache", hat: wear.beret(blue, white) },
  H: { hair: gold, cut: "bob", beard: "none", nose: "snub", hat: wear.beret(red, white) },
  S: { hair: soot, cut: "bob", beard: "moustache", hat: wear.cavalierHat(wine, gold) },
};

const twinned = (...bust: string[]): string =>
  `<g id="bust">${clipped("half", "M-99-160H99V0H-99Z", ...bust)}${sign([62, -126], 44)}</g><use href="#bust" transform="rotate(180)"/>` +
  cord("M-73 0H73", 7, gold) +
  studs([-60, 0], [60, 0], 9, red);

export const king = (suit: Suit): string =>
  twinned(
    shoulders(cloths[suit]),
    ermine,
    disc(0, -14, 5, red),
    atNeck(wear.head(kings[suit])),
    held(suit === "G" || suit === "H" ? sword : sceptre),
  );

export function queen(suit: Suit): string {
  const [hair, petal] = queens[suit];
  return twinned(atNeck(tresses(hair)), shoulders(cloths[suit]), neckline, atNeck(lady(hair)), held(bloom(petal)));
}

export const jack = (suit: Suit): string =>
  twinned(shoulders(cloths[suit]), lacing, wingCollar, atNeck(flip(wear.head(jacks[suit]))), held(halberd));
