import { cord, line, paired, place, shape } from "./draw";
import { blue, brown, gold, green, lime, red, white } from "./palette";
import * as scene from "./scenery";
import { type Suit, sign } from "./signs";

const left = (art: string): string => place([-54, 304], art);
const right = (art: string, scale = 1): string => place([26, 303], art, 0, scale);

const landmarks: Record<Suit, string> = { E: scene.chalet, G: scene.chapel, H: scene.castle, S: scene.maypole };
const stillLifes: Record<Suit, string> = {
  E: left(scene.toadstools) + right(scene.flower(white)),
  G: left(scene.hare) + right(scene.flower(red)),
  H: place([0, 304], scene.basket, 0, 1.15) + left(scene.flower(white)),
  S: place([-50, 305], scene.tankard, 0, 1.25) + place([12, 302], scene.pretzel, 0, 1.15),
};
const petals: Record<Suit, string> = { E: red, G: gold, H: blue, S: white };

/** The fewer the signs, the more room for a picture beneath them. */
function vignette(suit: Suit, count: number): string {
  if (count === 7) return place([0, 300], scene.alps) + scene.ground + left(landmarks[suit]) + right(scene.fir, 0.8);
  if (count === 8) return scene.ground + stillLifes[suit];
  const flower = scene.flower(petals[suit]);
  return scene.ground + place([-66, 305], flower, -10, 1.15) + place([-46, 304], flower, 12, 0.8) + right(flower, 0.7);
}

/** Acorns and leaves grow in pairs from a stem. */
function branch(rows: number[], top: number, size: number): string {
  const twigs = rows.map((y) => `M-17 ${y + 19}Q-11 ${y + 31} 0 ${y + 36}Q11 ${y + 31} 17 ${y + 19}`).join("");
  return (
    cord(`M0 303V${top}${twigs}`, 2.6, brown) +
    shape("M-8 306Q-2 302-2 294H2Q2 302 8 306", brown) +
    rows.map((y) => sign([-26, y], size, -22) + sign([26, y], size, 22)).join("")
  );
}

const sprig = paired(shape("M0 4Q1-3 7-4Q6 3 0 4Z", lime)) + line("M0 7V-2", 1, green) + line("M0-5v.1", 4, red);

/** Hearts and bells stand in rows, with a sprig between each four. */
function columns(rows: number[], step: number, size: number): string {
  const sprigs = rows.slice(1).map((y) => place([0, y - step / 2], sprig));
  return sprigs.join("") + rows.map((y) => sign([-24, y], size) + sign([24, y], size)).join("");
}

export function pips(suit: Suit, count: number): string {
  const levels = Math.ceil(count / 2);
  const step = levels === 5 ? 51 : 53;
  const odd = count % 2;
  const rows = Array.from({ length: levels }, (_, i) => 42 + i * step).slice(odd);
  const grows = suit === "E" || suit === "G";
  const size = grows ? 50 : 47;
  const pairs = grows ? branch(rows, odd ? 60 : 78, size) : columns(rows, step, size);
  return vignette(suit, count) + pairs + (odd ? sign([0, 42], size) : "");
}
