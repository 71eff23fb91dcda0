import * as thing from "./attributes";
import {
  arm,
  bootLeg,
  coat,
  collar,
  cuirass,
  doublet,
  ermineCape,
  neckerchief,
  openRobes,
  robes,
  ruff,
  type Sleeves,
  sash,
  stance,
  stockingLeg,
} from "./costume";
import { cord, disc, flip, type Point, paired, place, shape } from "./draw";
import * as wear from "./heads";
import { amber, blue, brown, gold, green, pine, red, sky, soot, tan, white, wine } from "./palette";
import { dais, ground, tankard } from "./scenery";
import { type Suit, sign } from "./signs";

const lookingLeft = (head: wear.Head, tilt = 0): string => place([0, 80], wear.head(head), tilt, 1.12);
const lookingRight = (head: wear.Head, tilt = 0): string => flip(lookingLeft(head, tilt));

const holding = (sleeves: Sleeves, elbow: Point, hand: Point, held: string, degrees = 0): string =>
  arm(sleeves, elbow, hand, place(hand, held, degrees));
const akimbo = (sleeves: Sleeves, side: 1 | -1): string => arm(sleeves, [side * 54, 148], [side * 26, 172]);
const slashed = (cloth: string, slashes: string): Sleeves => ({ cloth, slashes });

const throne = (cushion: string): string =>
  shape("M-42 240V96Q-40 62 0 58Q40 62 42 96V240Z", cushion) +
  cord("M-42 96Q-40 62 0 58Q40 62 42 96", 3.5, gold) +
  paired(cord("M43 104V220", 5, gold), disc(43, 99, 5, gold));

const kings: Record<Suit, string[]> = {
  E: [
    throne(blue),
    robes(red, green, gold),
    holding(slashed(red, gold), [-48, 156], [-62, 186], thing.sceptre, -6),
    holding(slashed(red, gold), [50, 154], [66, 176], thing.orb),
    ermineCape,
    lookingLeft({ hair: white, cut: "curls", beard: "long", brow: "aged", hat: wear.archedCrown(red) }),
  ],
  G: [
    throne(wine),
    openRobes(green, red, stance(stockingLeg(red, red, gold), 0, stockingLeg(red, red, gold), 3)),
    akimbo(slashed(green, gold), -1),
    holding(slashed(green, gold), [48, 158], [66, 182], thing.sceptre, 6),
    ermineCape,
    lookingRight({ hair: brown, cut: "bob", beard: "forked", nose: "hooked", hat: wear.pointedCrown }),
  ],
  H: [
    throne(blue),
    robes(gold, red, sky),
    holding(slashed(red, white), [-50, 154], [-68, 168], thing.charter, -8),
    holding(slashed(red, white), [52, 158], [34, 186], thing.mace, 24),
    ermineCape,
    lookingLeft({ hair: amber, cut: "curls", beard: "round", nose: "bulbous", hat: wear.leafCrown(red) }, 3),
  ],
  S: [
    throne(red),
    openRobes(blue, green, stance(bootLeg(green, green, red), 2, bootLeg(green, green, red), 0)),
    holding(slashed(blue, gold), [-52, 158], [-34, 186], thing.mace, -26),
    akimbo(slashed(blue, gold), 1),
    ermineCape,
    lookingRight({ hair: soot, cut: "bob", beard: "round", hat: wear.turbanCrown }),
  ],
};

const booted = (cloth: string, slashes: string, leather: string, left: number, right: number): string =>
  stance(bootLeg(cloth, slashes, leather), left, bootLeg(cloth, slashes, leather), right);

const obers: Record<Suit, string[]> = {
  E: [
    booted(blue, gold, soot, 11, 3),
    coat(red, gold),
    cuirass,
    sash(blue),
    holding(slashed(red, gold), [-44, 160], [-58, 196], thing.sword, -9),
    holding(slashed(red, gold), [48, 150], [52, 176], ""),
    place([56, 182], thing.shield, 6),
    collar,
    lookingRight({ hair: brown, cut: "crop", beard: "round", brow: "stern", hat: wear.helmet(red) }),
  ],
  G: [
    booted(red, gold, brown, 6, 4),
    coat(green, gold),
    sash(white),
    place([24, 200], thing.drum, -16),
    holding(slashed(green, gold), [-50, 150], [-18, 160], thing.drumstick, 108),
    holding(slashed(green, gold), [54, 152], [70, 128], thing.drumstick, -28),
    ruff,
    lookingRight({ hair: amber, cut: "curls", beard: "moustache", hat: wear.cavalierHat(soot, red) }, -3),
  ],
  H: [
    booted(gold, red, brown, 13, 2),
    coat(red, white),
    sash(gold),
    akimbo(slashed(red, white), -1),
    holding(slashed(red, white), [50, 156], [66, 186], thing.sabre, -4),
    collar,
    lookingRight({ hair: soot, cut: "curls", beard: "goatee", nose: "hooked", hat: wear.cavalierHat(blue, gold) }, 3),
  ],
  S: [
    booted(white, sky, soot, 4, 4),
    coat(blue, red),
    sash(gold),
    holding(slashed(blue, gold), [-48, 154], [-66, 180], place([0, 42], thing.partisan)),
    akimbo(slashed(blue, gold), 1),
    ruff,
    lookingLeft({
      hair: white,
      cut: "curls",
      beard: "moustache",
      brow: "aged",
      nose: "hooked",
      hat: wear.tricorn(red),
    }),
  ],
};

const unters: Record<Suit, string[]> = {
  E: [
    stance(stockingLeg(red, gold, white), 3, stockingLeg(red, gold, white), 3),
    doublet(tan, green),
    holding(slashed(green, gold), [-48, 150], [-56, 174], ""),
    place([-60, 172], thing.buckler),
    holding(slashed(green, gold), [54, 144], [66, 116], thing.sword, -8),
    neckerchief,
    lookingLeft(
      { hair: amber, cut: "bob", beard: "moustache", brow: "stern", nose: "bulbous", hat: wear.kettleHat },
      -4,
    ),
  ],
  G: [
    stance(stockingLeg(brown, gold, white), 0, stockingLeg(brown, gold, white), 4),
    doublet(green, gold),
    collar,
    lookingRight({ hair: gold, cut: "bob", beard: "none", hat: wear.huntersHat(pine) }, -4),
    place([22, 101], thing.fife, 10),
    arm(slashed(red, white), [-14, 152], [26, 110]),
    arm(slashed(red, white), [56, 148], [58, 114]),
  ],
  H: [
    stance(stockingLeg(red, white, gold), 2, stockingLeg(blue, white, white), 4),
    doublet(red, gold),
    akimbo(slashed(gold, red), -1),
    holding(slashed(gold, red), [46, 156], [62, 146], thing.halberd),
    ruff,
    lookingLeft({ hair: tan, cut: "crop", beard: "forked", nose: "bulbous", hat: wear.beret(red, white) }, -5),
  ],
  S: [
    stance(stockingLeg(blue, white, red), 3, stockingLeg(blue, white, red), 2),
    doublet(gold, blue),
    holding(slashed(red, gold), [-52, 154], [-58, 180], place([-16, 13], tankard, 0, 0.72)),
    holding(slashed(red, gold), [46, 160], [56, 134], place([0, 22], thing.banner), -4),
    collar,
    lookingLeft({ hair: brown, cut: "curls", beard: "none", nose: "snub", hat: wear.beret(blue, red) }, -4),
  ],
};

export const king = (suit: Suit): string =>
  dais + kings[suit].join("") + place([-62, 274], thing.shield, -6, 0.9) + sign([64, 42], 52);

/** The Ober bears his sign above his shoulder. */
export const ober = (suit: Suit): string => ground + place([-4, 0], obers[suit].join("")) + sign([60, 48], 62);

/** The Unter has his sign at his feet. */
export const unter = (suit: Suit): string => ground + place([4, 0], unters[suit].join("")) + sign([-59, 266], 64);
