import type { Call, Card, Seat, Trick, View } from "../protocol";

/** One thing that is seen to happen at the table. A later view of a deal only ever appends steps. */
export type Step =
  | { kind: "shuffle" }
  | { kind: "packet"; seat: Seat; size: number }
  | { kind: "call"; seat: Seat; call: Call }
  | { kind: "contract"; seat: Seat | undefined }
  | { kind: "lay-down"; seat: Seat; cards: Card[] }
  | { kind: "card"; seat: Seat; card: Card; completes?: Trick }
  | { kind: "gather"; trick: Trick }
  | { kind: "gathered"; trick: Trick }
  | { kind: "end" };

export const seats: Seat[] = [0, 1, 2, 3];
export const forehand: Seat = 0;
export const dealer: Seat = 3;

export function seatAfter(seat: Seat, places: number): Seat {
  return ((seat + places) % seats.length) as Seat;
}

function cardSteps({ leader, cards }: Pick<Trick, "leader" | "cards">, whole?: Trick): Step[] {
  return cards.map((card, i) => ({
    kind: "card",
    seat: seatAfter(leader, i),
    card,
    completes: i === cards.length - 1 ? whole : undefined,
  }));
}

/** Everything that has happened in the view's deal, in order. */
export function stepsOf({ game, state, display }: View): Step[] {
  const size = display.order.length / seats.length / 2;
  const steps: Step[] = [{ kind: "shuffle" }];
  for (const seat of [...seats, ...seats]) steps.push({ kind: "packet", seat, size });
  for (const { seat, call } of display.auction ?? []) steps.push({ kind: "call", seat, call });
  if (game.contract) {
    const seat = game.contract.declarer;
    steps.push({ kind: "contract", seat });
    if (seat !== undefined && state.phase === "over" && !state.tricks?.length) {
      steps.push({ kind: "lay-down", seat, cards: display.order.filter((card) => game.hands[seat]?.includes(card)) });
    }
  }
  for (const trick of state.tricks ?? []) {
    steps.push(...cardSteps(trick, trick), { kind: "gather", trick }, { kind: "gathered", trick });
  }
  if (display.trick?.cards) steps.push(...cardSteps(display.trick));
  if (state.phase === "over" || state.phase === "redeal") steps.push({ kind: "end" });
  return steps;
}

/** The seat whose decision the step was, if it was anybody's. */
export function moverOf(step: Step): Seat | undefined {
  return step.kind === "call" || step.kind === "contract" || step.kind === "card" ? step.seat : undefined;
}
