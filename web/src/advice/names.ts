import { texts } from "../i18n/language";
import { callName, cardName, contractName } from "../i18n/words";
import type { AdvicePosition, Move, Seat } from "../wire";

/** 0 is the asker, and the others follow clockwise from his left. */
const sideOf = (seat: Seat, { seat: own }: AdvicePosition) => ((seat - own) & 3) as Seat;

export const seatName = (seat: Seat, position: AdvicePosition) => texts().advice.sides[sideOf(seat, position)];

/** Outside the auction a pass is a plain no. */
export function moveName(move: Move, phase: AdvicePosition["phase"]): string {
  if ("card" in move) return cardName(move.card);
  if ("contract" in move) return contractName(move.contract);
  if (move.call !== "pass" || phase === "auction") return callName(move.call);
  const t = texts().advice.declined;
  return phase === "knock" || phase === "kontra" || phase === "re" ? t[phase] : texts().table.no;
}
