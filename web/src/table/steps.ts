import type { Call, Card, Game, Seat, Trick, View } from "../wire";

/** Each is also the name of the phase that asks all four seats for it. */
export type Doubling = "knock" | "kontra" | "re";

export function isDoubling(phase: string): phase is Doubling {
  return phase === "knock" || phase === "kontra" || phase === "re";
}

/** One thing that is seen to happen at the table. A later view of a deal appends steps, unless a card was taken back. */
export type Step =
  | { kind: "shuffle" }
  | { kind: "packet"; seat: Seat; size: number }
  | { kind: "call"; seat: Seat; call: Call }
  | { kind: "double"; seat: Seat; call: Doubling }
  | { kind: "contract"; seat: Seat | undefined; explained: boolean }
  | { kind: "answer"; seat: Seat; call: "pass" | "accept" }
  | { kind: "exchange"; seat: Seat }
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

/** What a seat gave and got in a Hochzeit, if it took part and the cards are known. */
export function exchangeOf({ contract }: Game, seat: Seat | null): { gave: Card; got: Card } | undefined {
  const { declarer, partner, given, returned } = contract ?? {};
  if (!given || !returned) return undefined;
  if (seat === declarer) return { gave: given, got: returned };
  return seat === partner ? { gave: returned, got: given } : undefined;
}

/** The hand with which a seat begins the play. */
export function handInPlay(game: Game, seat: Seat): Card[] {
  const exchange = exchangeOf(game, seat);
  return game.hands[seat]?.map((card) => (card === exchange?.gave ? exchange.got : card)) ?? [];
}

/** The answers to a Hochzeit, from the declarer's left, and its exchange. */
function hochzeitSteps({ game, state }: Pick<View, "game" | "state">, declarer: Seat): Step[] {
  const partner = game.contract?.partner;
  const others = seats.slice(1).map((places) => seatAfter(declarer, places));
  const answered = partner === undefined ? (game.asked?.hochzeit ?? 0) : others.indexOf(partner) + 1;
  const steps = others
    .slice(0, answered)
    .map((seat): Step => ({ kind: "answer", seat, call: seat === partner ? "accept" : "pass" }));
  return partner === undefined || state.phase === "exchange" ? steps : [...steps, { kind: "exchange", seat: partner }];
}

/** Everything that has happened in the view's deal, in order. */
export function stepsOf({ game, state, display }: View): Step[] {
  const size = display.order.length / seats.length / 2;
  const round = seats.map((seat): Step => ({ kind: "packet", seat, size }));
  const steps: Step[] = [{ kind: "shuffle" }, ...round];
  if (state.phase === "knock") return steps;
  for (const seat of game.knocks ?? []) steps.push({ kind: "double", seat, call: "knock" });
  steps.push(...round);
  for (const { seat, call } of display.auction ?? []) steps.push({ kind: "call", seat, call });
  if (game.contract) {
    const seat = display.unnamed ? undefined : game.contract.declarer;
    const explained = !!display.avoids_tricks || (!!display.unnamed && !!display.partner);
    steps.push({ kind: "contract", seat, explained });
    if (seat !== undefined) steps.push(...hochzeitSteps({ game, state }, seat));
    if (seat !== undefined && state.phase === "over" && !state.tricks?.length) {
      steps.push({ kind: "lay-down", seat, cards: display.order.filter((card) => game.hands[seat]?.includes(card)) });
    }
  }
  const { claim } = display;
  for (const trick of state.tricks?.slice(0, claim && claim.after / seats.length) ?? []) {
    steps.push(...cardSteps(trick, trick), { kind: "gather", trick }, { kind: "gathered", trick });
  }
  if (claim) {
    const unplayed = game.plays?.slice(claim.after) ?? [];
    const cards = display.order.filter(
      (card) => handInPlay(game, claim.seat).includes(card) && unplayed.includes(card),
    );
    steps.push({ kind: "lay-down", seat: claim.seat, cards });
  }
  if (display.trick?.cards) steps.push(...cardSteps(display.trick));
  const doubles = (game.doubles ?? []).map((seat, i): Step => ({ kind: "double", seat, call: i ? "re" : "kontra" }));
  steps.splice(steps.findIndex((step) => step.kind === "card") + 1, 0, ...doubles);
  if (state.phase === "over" || state.phase === "redeal") steps.push({ kind: "end" });
  return steps;
}

const deedOf = (step?: Step) => JSON.stringify(step, ["kind", "seat", "call", "card"]);

/** How many steps two tellings of a deal have in common, from its beginning. */
export function sharedSteps(some: Step[], others: Step[]): number {
  const parting = some.findIndex((step, i) => deedOf(step) !== deedOf(others[i]));
  return parting < 0 ? some.length : parting;
}

const decisions: Step["kind"][] = ["call", "contract", "answer", "exchange", "card"];

/** The seat whose decision the step was, if it was anybody's. */
export function moverOf(step: Step): Seat | undefined {
  return "seat" in step && decisions.includes(step.kind) ? step.seat : undefined;
}

/** Whether this is the step by which all learn who the partner is: the contract, his acceptance, a card or his Re. */
export function showsPartner({ game, display: { partner, called, unnamed } }: View, step: Step): boolean {
  if (!partner) return false;
  if (partner.after === 0) return unnamed ? step.kind === "contract" : step.kind === "answer" && step.call === "accept";
  const card = game.plays?.[partner.after - 1];
  const byRe = partner.after === 1 && game.doubles?.[1] === partner.seat && card !== called;
  return byRe ? step.kind === "double" && step.call === "re" : step.kind === "card" && step.card === card;
}

/** Whether this is the step by which the viewer learns which side needs 61 in a Kreuz. */
export function showsBurden({ game, display: { burdened } }: View, step: Step): boolean {
  if (!burdened) return false;
  if (burdened.after === 0) return step.kind === "contract";
  return step.kind === "card" && step.card === game.plays?.[burdened.after - 1];
}
