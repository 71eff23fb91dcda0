import { group, line, type Point, place } from "../draw";
import { sheet } from "../frame";
import { glyph, type Letter, type Rank } from "../glyphs";
import { gold } from "../palette";
import { type Suit, sign } from "../signs";
import { jack, king, queen } from "./courts";
import { colours, pip } from "./signs";

const pairs = (...rows: number[]): Point[] =>
  rows.flatMap((y): Point[] => [
    [-25, y],
    [25, y],
  ]);
const middle = (...rows: number[]): Point[] => rows.map((y) => [0, y]);

/** Those of the lower half stand on their heads. */
const pips = (points: Point[]) => () => points.map((at) => sign(at, 40, at[1] > 0 ? 180 : 0)).join("");

const ace = (): string =>
  line("M0-92Q30-84 58-48Q82 0 58 48Q30 84 0 92Q-30 84-58 48Q-82 0-58-48Q-30-84 0-92Z", 2.5, gold) + sign([0, 0], 104);

/** Each is drawn about the card's centre. */
const painters: Record<Rank, (suit: Suit) => string> = {
  A: ace,
  Z: pips([...pairs(-117, -39, 39, 117), ...middle(-78, 78)]),
  K: king,
  O: queen,
  U: jack,
  9: pips([...pairs(-117, -43, 43, 117), ...middle(0)]),
  8: pips([...pairs(-108, 0, 108), ...middle(-54, 54)]),
  7: pips([...pairs(-108, 0, 108), ...middle(-54)]),
};

const letterOf = (rank: Rank): Letter => (rank === "O" ? "Q" : rank === "U" ? "J" : rank);

/** The card of an ordinary French deck that stands for a Bavarian one. Its index is where the other's is. */
export function frenchFace(suit: Suit, rank: Rank): string {
  const index = group("translate(28 11)scale(1 1.12)", glyph(letterOf(rank), colours[suit])) + sign([28, 80], 35);
  return sheet(
    `<defs><g id="sign">${pip(suit)}</g></defs>`,
    place([100, 165], painters[rank](suit)),
    `<g id="index">${index}</g><use href="#index" transform="rotate(180 100 165)"/>`,
  );
}
