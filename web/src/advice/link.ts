/** The address of a position. All of it is in the fragment, so that it needs no server. It is a stored format. */
import { seats } from "../table/steps";
import type { Call, Card, ChosenRules, Contract, Game, Seat } from "../wire";

/** A game in which the seat's hand alone is known, or is being picked. */
export interface Question {
  game: Game;
  seat: Seat;
}

const contractKeys = ["kind", "suit", "tout", "declarer", "muss", "card", "partner", "given", "returned"] as const;
const askedKeys = ["knock", "kontra", "re", "hochzeit", "exchange"] as const;

export const handOf = ({ game, seat }: Question): Card[] => game.hands[seat] ?? [];

export function withHand({ game }: Question, seat: Seat, hand: Card[]): Question {
  return { seat, game: { ...game, hands: seats.map((one) => (one === seat ? hand : null)) } };
}

export function fragmentOf(question: Question): string {
  const { rules, stock, bock, knocks, calls, contract, doubles, plays, asked } = question.game;
  const fields = {
    rules: typeof rules === "string" ? rules : JSON.stringify(rules),
    seat: question.seat,
    hand: handOf(question),
    ...{ stock, bock, knocks, calls, ...contract, doubles, plays },
    ...Object.fromEntries(askedKeys.map((key) => [`asked-${key}`, asked?.[key]])),
  };
  const given = Object.entries(fields).map(([key, value]) => [key, [value ?? []].flat().join(".")]);
  return String(new URLSearchParams(given.filter(([, value]) => value !== "")));
}

/** A number, a flag or an object as such, and else the text itself. */
function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Whether the position can be is the core's to say. */
export function linkedQuestion(fragment: string): Question | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("hand") && !fields.has("seat")) return undefined;
  const list = (key: string) => fields.get(key)?.split(".");
  const pick = (keys: readonly string[], prefix = "") =>
    Object.fromEntries(
      keys.filter((key) => fields.has(prefix + key)).map((key) => [key, parsed(fields.get(prefix + key) ?? "")]),
    );
  const game: Game = {
    rules: parsed(fields.get("rules") ?? "basic") as ChosenRules,
    hands: [],
    ...pick(["stock", "bock"]),
    knocks: list("knocks")?.map(Number) as Seat[],
    calls: list("calls") as Call[],
    contract: fields.has("kind") ? (pick(contractKeys) as Contract) : undefined,
    doubles: list("doubles")?.map(Number) as Seat[],
    plays: list("plays") as Card[],
    asked: pick(askedKeys, "asked-"),
  };
  const seat = Number(fields.get("seat")) as Seat;
  return withHand({ game, seat }, seat, (list("hand") ?? []) as Card[]);
}

export const adviceAddress = (question: Question) => `/advice#${fragmentOf(question)}`;
