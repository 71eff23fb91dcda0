/** The JSON of hints, reviews, puzzles and the daily deals; docs/http.md describes the routes. */
import type { Localized } from "../i18n/language";
import type { Call, Card, Contract, Game, Move, Result, Seat, View } from "../protocol";

/** What speaks for a move, worded by the server. */
export interface Why {
  code: string;
  text: Localized;
}

export type Advice = Move & { reason: Why };

/** A game with all hands that the page keeps, and one seat's view of it. */
export interface Practice {
  game: Game;
  view: View;
}

export type Decision = Move & {
  index: number;
  /** How many cards had been played before. */
  after: number;
  seat: Seat;
};

export interface Choice {
  /** Equal in strength and points. */
  cards?: Card[];
  call?: Call;
  /** What is named, or what a bid is meant for. */
  contract?: Contract;
  /** Of winning, from 0 to 1. */
  chance: number;
  made?: boolean;
}

export type Theme = "trumps" | "leading" | "giving" | "taking" | "holding_back" | "endgame";
export type Difficulty = "easy" | "medium" | "hard";

export interface Solution {
  theme: Theme;
  difficulty: Difficulty;
  /** The first is the right one. */
  choices: Choice[];
  reason: Why;
}

export interface Puzzle extends Solution {
  id: string;
  /** Stops where `seat` is on turn. */
  game: Game;
  seat: Seat;
}

export type Grade = Decision & {
  verdict: "good" | "mistake" | "unlucky";
  /** There was no real choice. */
  forced?: boolean;
  /** The chance of winning lost on what the seat knew, from 0 to 1, and its standard error. */
  fair_loss: number;
  noise: number;
  /** The best first. */
  choices?: Choice[];
  /** For a mistake. */
  better?: Advice;
  /** For a mistake that makes a puzzle. */
  puzzle?: Solution;
  /** With open cards: the points that a card cost, and one that would have cost none. A Ramsch has neither. */
  open_loss?: number;
  open_best?: Card;
  /** With open cards: the money that a call or a contract cost. */
  open_cost?: number;
  /** With open cards the seat loses after this move, and need not have. */
  turned?: boolean;
};

export interface ReviewedDeal {
  game: Game;
  /** An onlooker's, at the end of the deal. */
  view: View;
  decisions: Decision[];
}

/** One line of a review's stream. The chart holds each seat's chance before each card, and after the last. */
export type ReviewNews = { chart: number[][] } | { grade: Grade } | { turning_points: number[] };

export interface Upload {
  games: { game: Game; result: Result }[];
  /** Why each other game cannot be reviewed, in English. */
  skipped: string[];
  /** Only the first 200 games were read. */
  more?: boolean;
}

export interface DailyOutcome {
  contract: Contract;
  payout: number;
  /** The expert's whole game. */
  game?: Game;
}

export interface Standings {
  date: string;
  /** Both cover the deals that the player has finished. */
  own: DailyOutcome[];
  expert: DailyOutcome[];
  /** These two once he has finished all: how many have, and the best of them and himself. */
  players?: number;
  ranking?: { rank: number; name: string; payouts: number[]; total: number; you?: boolean }[];
}
