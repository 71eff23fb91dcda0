import { cord } from "./draw";
import { brown } from "./palette";
import { ground } from "./scenery";
import { type Suit, sign } from "./signs";

const column = 26;

/** Acorns and leaves grow in pairs from a stem; hearts and bells stand in rows. An odd sign goes on top. */
export function pips(suit: Suit, count: number): string {
  const levels = Math.ceil(count / 2);
  const step = levels === 5 ? 49 : 54;
  const heights = Array.from({ length: levels }, (_, i) => 42 + i * step);
  const top = count % 2 ? sign([0, 42], 52) : "";
  const rows = heights.slice(count % 2);
  const grows = suit === "E" || suit === "G";
  const tilt = grows ? 24 : 0;
  const pairs = rows.map((y) => sign([-column, y], 50, -tilt) + sign([column, y], 50, tilt)).join("");
  const stem = grows
    ? cord(
        `M0 300V60${rows.map((y) => `M-17 ${y + 20}Q-10 ${y + 32} 0 ${y + 36}Q10 ${y + 32} 17 ${y + 20}`).join("")}`,
        2.6,
        brown,
      )
    : "";
  return stem + ground + pairs + top;
}
