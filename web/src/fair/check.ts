// crypto.subtle is missing on plain http, which is how a home network is served.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import type { Card, Seat, View } from "../wire";

/** What the page saw of a deal before its end. */
export interface Witness {
  deal: number;
  /** The first that was shown. */
  hash: string;
  seat: Seat | null;
  cards: Card[];
}

/** Adds a running deal's view to what was seen before. Nothing once seen of that deal is dropped. */
export function witness(before: Witness | undefined, { deal, fair, seat, game }: View): Witness | undefined {
  if (!fair || fair.salt) return before;
  const seen = before?.deal === deal ? before : { deal, hash: fair.hash, seat, cards: [] };
  if (seat === null || (seen.seat ?? seat) !== seat) return seen;
  return { ...seen, seat, cards: [...new Set([...seen.cards, ...(game.hands[seat] ?? [])])] };
}

/** No verdict while the deal runs, nor a good one if the hash was first seen together with its salt. */
export function judge(before: Witness | undefined, { deal, fair, game, state }: View): "kept" | "broken" | undefined {
  const seen = before?.deal === deal ? before : undefined;
  if (state.phase === "waiting") return undefined;
  if (seen && seen.hash !== fair?.hash) return "broken";
  if (!fair?.salt || !fair.hands)
    return seen && (state.phase === "over" || state.phase === "redeal") ? "broken" : undefined;
  const { salt, hands, hash } = fair;
  const sealed = `${salt}:${hands.map((hand) => hand.join(" ")).join("/")}`;
  const holds = (seat: number, cards: Card[] | null) => (cards ?? []).every((card) => hands[seat]?.includes(card));
  const sound =
    bytesToHex(sha256(utf8ToBytes(sealed))) === hash &&
    new Set(hands.flat()).size === hands.flat().length &&
    game.hands.every((hand, seat) => holds(seat, hand)) &&
    (!seen || seen.seat === null || holds(seen.seat, seen.cards));
  if (!sound) return "broken";
  return seen && "kept";
}
