import type { Call, Card, Contract, Phase, Seat, Trick, View } from "../wire";
import { type Doubling, handInPlay, isDoubling, moverOf, type Step, seats, showsBurden, showsPartner } from "./steps";

/** Where a seat is drawn; the viewer sits in the south. */
export type Side = "south" | "west" | "north" | "east";
const sides: Side[] = ["south", "west", "north", "east"];

export interface Place {
  seat: Seat;
  side: Side;
  name: string;
  bot: boolean;
  total: number;
  held: number;
  tricks: number;
  calls: Call[];
  doublings: Doubling[];
  /** It has turned a Hochzeit down. */
  declined?: boolean;
}

/** The table as it was at one step. It holds nothing that became known later. */
export interface Scene {
  step: Step;
  phase: Phase | "deal";
  /** No step is left to show, so the view's options apply. */
  caughtUp: boolean;
  /** Nobody, while all are asked at once. */
  turn?: Seat;
  /** The viewer plays this deal. */
  seated: boolean;
  places: Record<Seat, Place>;
  hand: Card[];
  trumps: Card[];
  contract?: Contract;
  called?: Card;
  /** Who named the contract; nobody, where all passed. */
  declarer?: Seat;
  partner?: Seat;
  /** A seat of the side that needs 61 in a Kreuz. */
  burdened?: Seat;
  lying: { seat: Seat; card: Card }[];
  /** The lying cards, once all four are down. */
  taken?: Trick;
  lastTrick?: Trick;
  laidDown?: Card[];
  stock: number;
}

function emptyPlaces({ players, seat: own, state }: View, ended: boolean): Record<Seat, Place> {
  // An onlooker stands behind the first chair that plays, so that nobody changes sides between deals.
  const viewer = own ?? players.findIndex(({ chair }) => chair === Math.min(...players.map((player) => player.chair)));
  const place = (seat: Seat): Place => ({
    seat,
    side: sides.at(seat - viewer) ?? "south",
    name: players[seat]?.name ?? "",
    bot: !!players[seat]?.bot,
    total: (players[seat]?.total ?? 0) - (ended ? 0 : (state.result?.payout[seat] ?? 0)),
    held: 0,
    tricks: 0,
    calls: [],
    doublings: [],
  });
  return Object.fromEntries(seats.map((seat) => [seat, place(seat)])) as Record<Seat, Place>;
}

function phaseBefore(next: Step, contract: Contract | undefined): Scene["phase"] {
  if (next.kind === "packet" || (next.kind === "double" && next.call === "knock")) return "deal";
  if (next.kind === "contract") return "declare";
  if (next.kind === "answer") return "hochzeit";
  if (next.kind === "exchange") return "exchange";
  return contract ? "play" : "auction";
}

export function sceneAt(view: View, steps: Step[], at: number): Scene {
  const { display } = view;
  const step = steps[at] ?? { kind: "shuffle" };
  const next = steps[at + 1];
  const places = emptyPlaces(view, step.kind === "end");
  const seen: Pick<
    Scene,
    "contract" | "called" | "declarer" | "partner" | "burdened" | "lying" | "taken" | "lastTrick" | "laidDown"
  > = {
    lying: [],
  };
  const played: Card[] = [];
  let dealt = 0;
  let exchanged = false;

  for (const past of steps.slice(0, at + 1)) {
    if (showsPartner(view, past)) seen.partner = display.partner?.seat;
    if (showsBurden(view, past)) seen.burdened = display.burdened?.seat;
    switch (past.kind) {
      case "packet":
        places[past.seat].held += past.size;
        if (past.seat === view.seat) dealt += past.size;
        break;
      case "call":
        places[past.seat].calls.push(past.call);
        break;
      case "double":
        places[past.seat].doublings.push(past.call);
        break;
      case "contract":
        seen.contract = view.game.contract;
        seen.called = display.called;
        seen.declarer = past.seat;
        break;
      case "answer":
        places[past.seat].declined = past.call === "pass";
        break;
      case "exchange":
        exchanged = true;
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
      case "end":
        // Tricks that were laid down have not been gathered.
        for (const seat of seats) places[seat].tricks = view.state.tricks?.filter((t) => t.winner === seat).length ?? 0;
        break;
    }
  }

  const { order, trumps } = seen.contract ? display : display.opening;
  const own =
    view.seat === null
      ? []
      : exchanged
        ? handInPlay(view.game, view.seat)
        : (view.game.hands[view.seat]?.slice(0, dealt) ?? []);
  return {
    ...seen,
    step,
    phase: next ? phaseBefore(next, seen.contract) : view.state.phase,
    caughtUp: !next,
    turn: next ? moverOf(next) : isDoubling(view.state.phase) ? undefined : view.state.turn,
    seated: view.seat !== null,
    places,
    hand: order.filter((card) => own.includes(card) && !played.includes(card)),
    trumps,
    stock: (view.game.stock ?? 0) + (step.kind === "end" ? (view.state.result?.stock ?? 0) : 0),
  };
}
