import type { Call, Card, Contract, Phase, Seat, Trick, View } from "../protocol";
import { moverOf, type Step, seats } from "./steps";

/** Where a seat is drawn; the viewer sits in the south. */
export type Side = "south" | "west" | "north" | "east";
const sides: Side[] = ["south", "west", "north", "east"];

export interface Place {
  seat: Seat;
  side: Side;
  name: string;
  total: number;
  held: number;
  tricks: number;
  calls: Call[];
}

/** The table as it was at one step. It holds nothing that became known later. */
export interface Scene {
  step: Step;
  phase: Phase | "deal";
  /** No step is left to show, so the view's options apply. */
  caughtUp: boolean;
  turn?: Seat;
  places: Record<Seat, Place>;
  hand: Card[];
  trumps: Card[];
  contract?: Contract;
  called?: Card;
  partner?: Seat;
  lying: { seat: Seat; card: Card }[];
  /** The lying cards, once all four are down. */
  taken?: Trick;
  lastTrick?: Trick;
  laidDown?: Card[];
}

function emptyPlaces({ players, seat: viewer, state }: View, ended: boolean): Record<Seat, Place> {
  const place = (seat: Seat): Place => ({
    seat,
    side: sides.at(seat - viewer) ?? "south",
    name: players[seat]?.name ?? "",
    total: (players[seat]?.total ?? 0) - (ended ? 0 : (state.result?.payout[seat] ?? 0)),
    held: 0,
    tricks: 0,
    calls: [],
  });
  return Object.fromEntries(seats.map((seat) => [seat, place(seat)])) as Record<Seat, Place>;
}

function phaseBefore(next: Step, contract: Contract | undefined): Scene["phase"] {
  if (next.kind === "packet") return "deal";
  if (next.kind === "contract") return "declare";
  return contract ? "play" : "auction";
}

export function sceneAt(view: View, steps: Step[], at: number): Scene {
  const { display } = view;
  const step = steps[at] ?? { kind: "shuffle" };
  const next = steps[at + 1];
  const places = emptyPlaces(view, step.kind === "end");
  const seen: Pick<Scene, "contract" | "called" | "lying" | "taken" | "lastTrick" | "laidDown"> = { lying: [] };
  const played: Card[] = [];
  let dealt = 0;

  for (const past of steps.slice(0, at + 1)) {
    switch (past.kind) {
      case "packet":
        places[past.seat].held += past.size;
        if (past.seat === view.seat) dealt += past.size;
        break;
      case "call":
        places[past.seat].calls.push(past.call);
        break;
      case "contract":
        seen.contract = view.game.contract;
        seen.called = display.called;
        break;
      case "lay-down":
        places[past.seat].held = 0;
        seen.laidDown = past.cards;
        played.push(...past.cards);
        break;
      case "card":
        places[past.seat].held--;
        seen.lying.push(past);
        seen.taken = past.completes;
        played.push(past.card);
        break;
      case "gathered":
        places[past.trick.winner].tricks++;
        seen.lying = [];
        seen.taken = undefined;
        seen.lastTrick = past.trick;
        break;
    }
  }

  const { order, trumps } = seen.contract ? display : display.opening;
  const own = view.game.hands[view.seat]?.slice(0, dealt) ?? [];
  const { partner } = display;
  return {
    ...seen,
    step,
    phase: next ? phaseBefore(next, seen.contract) : view.state.phase,
    caughtUp: !next,
    turn: next ? moverOf(next) : view.state.turn,
    places,
    hand: order.filter((card) => own.includes(card) && !played.includes(card)),
    trumps,
    partner: seen.contract && partner && played.length >= partner.after ? partner.seat : undefined,
  };
}
