/** The JSON that the server speaks; docs/http.md describes the routes. */

export type Suit = "E" | "G" | "H" | "S";
export type Rank = "A" | "Z" | "K" | "O" | "U" | "9" | "8" | "7";
export type Card = `${Suit}${Rank}`;

/** Counted clockwise from this deal's forehand (0), so the dealer is 3. */
export type Seat = 0 | 1 | 2 | 3;

type SoloKind = "solo" | "wenz" | "farbwenz" | "geier" | "farbgeier";
export type Kind = "rufspiel" | SoloKind | "sie" | "ramsch";
export type Bid = "rufspiel" | SoloKind | `${SoloKind}-tout` | "sie";
export type Call = "pass" | Bid | "knock" | "kontra" | "re";
export type Phase = "waiting" | "knock" | "auction" | "declare" | "kontra" | "re" | "play" | "over" | "redeal";
export type Level = "beginner" | "club" | "expert";
export type Preset = "basic" | "classic" | "wirtshaus" | "tournament";

export interface Contract {
  kind: Kind;
  suit?: Suit;
  tout?: boolean;
  declarer?: Seat;
  muss?: boolean;
  /** The called card, where it is no Sau. */
  card?: Card;
}

export interface Tariff {
  extra: number;
  rufspiel: number;
  solo: number;
  /** Factors. */
  tout: number;
  sie: number;
}

export interface Rules {
  preset: Preset;
  deck: 24 | 32;
  /** Low to high. */
  contracts: Bid[];
  laufende: boolean;
  kontra: boolean;
  knocking: boolean;
  all_pass: "redeal" | "ramsch" | "muss" | "stock";
  durchmarsch: boolean;
  run_away: 2 | 3;
  tariff: Tariff;
}

export interface Game {
  rules: Preset | Partial<Rules>;
  names?: string[];
  /** As dealt, in dealing order. Only the own hand until the deal is over. */
  hands: (Card[] | null)[];
  knocks?: Seat[];
  calls?: Call[];
  contract?: Contract;
  doubles?: Seat[];
  plays?: Card[];
  stock?: number;
  /** In an unfinished game: how many seats have answered each question that is put to all four. */
  asked?: { knock?: number; kontra?: number; re?: number };
}

export interface Trick {
  leader: Seat;
  /** In the order played, the leader's first. */
  cards: Card[];
  winner: Seat;
  points: number;
}

/** The last two are those of a score sheet for real cards. */
type Doubling = "knock" | "kontra" | "re" | "doubling" | "bock";

/** One line of the price: it adds `amount` or multiplies by `factor`, which gives `total` so far. */
export interface PriceItem {
  item: "base" | "schneider" | "schwarz" | "laufende" | "tout" | "sie" | "jungfrau" | Doubling;
  count?: number;
  amount?: number;
  factor?: number;
  total: number;
}

/** The rule that decided a deal. */
export type Reason =
  | "declarers_61"
  | "defence_60"
  | "declarers_schneider"
  | "defence_schneider"
  | "declarers_schwarz"
  | "defence_schwarz"
  | "tout_made"
  | "tout_lost"
  | "sie"
  | "most_points"
  | "tie_tricks"
  | "tie_trumps"
  | "tie_highest_trump"
  | "tie_later_trick"
  | "durchmarsch"
  | "all_passed";

export interface Result {
  /** Of the declarer's side. This and the next three are absent where nobody declared. */
  points?: number;
  won?: boolean;
  schneider?: boolean;
  schwarz?: boolean;
  seat_points: number[];
  payout: number[];
  /** The pot's change. */
  stock?: number;
  reason: Reason;
  /** The declarer's side; in a Ramsch, the one who pays or is paid by all. */
  side: Seat[];
  price: PriceItem[];
  /** The run of top trumps, where it is paid. */
  laufende?: { cards: Card[]; declarers: boolean };
}

export interface State {
  phase: Phase;
  turn?: Seat;
  /** Only the seat on turn is told its options. */
  calls?: Call[];
  contracts?: Contract[];
  cards?: Card[];
  tricks?: Trick[];
  result?: Result;
}

export type Refusal = "follow_suit" | "follow_trump" | "sau_must_be_played" | "sau_not_discarded" | "run_away";

/** What a page needs to draw a deal without knowing the rules. */
export interface Display {
  /** Every option spelled out. */
  rules: Rules;
  /** The whole deck as a hand is sorted under the contract, or before there is one. */
  order: Card[];
  /** High to low; those of a Rufspiel before there is a contract. */
  trumps: Card[];
  /** The same two before the contract, for a page that is still showing the auction. */
  opening: { order: Card[]; trumps: Card[] };
  auction: { seat: Seat; call: Call }[];
  /** The unfinished trick, during play. */
  trick?: { leader: Seat; cards: Card[] };
  called?: Card;
  /** Present once all can know him: from the moment that `after` cards had been played. */
  partner?: { seat: Seat; after: number };
  /** On turn in play: why each other card in the hand may not be played. */
  refusals?: Partial<Record<Card, Refusal>>;
  /** On turn in the auction: the hand has no Sau to call, so any bid commits it to a solo game. */
  no_call?: boolean;
  /** On lead: every remaining trick is sure, so the hand may be laid down. */
  may_claim?: boolean;
  /** Who laid his hand down when `after` cards had been played. The later plays were filled in. */
  claim?: { seat: Seat; after: number };
  /** Where hints are allowed: who first failed to follow what, when `after` cards had been played. */
  voids?: { seat: Seat; after: number; of: Suit | "trump" }[];
}

export interface Player {
  name: string;
  /** The place at the table, 0 to 3 clockwise. Unlike the seat it stays from deal to deal. */
  chair: number;
  bot?: Level;
  /** The running score, with this deal once it is over. */
  total: number;
  /** Has asked for the next deal. */
  ready?: boolean;
  /** Nobody sits here yet. */
  empty?: boolean;
  host?: boolean;
  /** A person who is not there. For "stand_in" and "left", a bot is playing the seat. */
  away?: "offline" | "stand_in" | "left";
  /** When a bot moves for this seat, by the grace period or the move clock; compare with `View.now`. */
  deadline?: number;
}

/** A set phrase's key, or free text. */
export type Remark = { phrase: string } | { text: string };

export interface Evening {
  /** Counts from 1. */
  number: number;
  /** The deal that it began with. */
  first_deal: number;
  /** Set once the last round is called. */
  last_deal?: number;
  ended?: boolean;
  /** The move clock in seconds. */
  clock?: number;
  /** The host allows hints among friends. */
  hints?: boolean;
  /** Late friends, who sit down at the next deal. */
  queue?: string[];
  /** Whether one more person could get a seat. */
  has_room: boolean;
  /** The latest remarks, oldest first. `seq` identifies one. */
  talk?: (Remark & { seq: number; name: string })[];
}

/** `hash` is the hex SHA-256 of `salt`, a colon, and the hands: spaces between cards, slashes between hands. */
export interface Fairness {
  hash: string;
  /** These two once the deal has ended. */
  salt?: string;
  hands?: Card[][];
}

export interface View {
  seq: number;
  /** Null for an onlooker. */
  seat: Seat | null;
  /** Absent without a token. Someone who has left, or is back for a new evening, is "watching". */
  you?: { name: string; status: "seated" | "queued" | "watching"; host?: boolean };
  evening: Evening;
  fair?: Fairness;
  /** The server's time in milliseconds, where a player has a deadline. */
  now?: number;
  /** Counts from 1. */
  deal: number;
  /** By seat. */
  players: Player[];
  game: Game;
  state: State;
  display: Display;
  /** The deal as text, once it is over. */
  record?: string;
  /** The seat may ask for hints and use aids. */
  hints?: boolean;
  /** The date, at a table for the daily deals. */
  daily?: string;
}

export type Move = { call: Call } | { contract: Contract } | { card: Card };
export type Action =
  | Move
  | { next: true }
  | { claim: true }
  | { say: Remark }
  /** Take a seat again, or give it up. */
  | { sit: true }
  | { leave: true }
  /** For the host: fill the empty chairs with bots and deal; free a chair; call or cancel the last round. */
  | { start: true }
  | { free: number }
  | { last_round: boolean }
  /** For the host between deals. */
  | { end_evening: true }
  /** For anyone with a token, once the evening has ended: back to "waiting", with only the sender seated. */
  | { new_evening: true };

export interface ApiError {
  code: string;
  message: string;
}
