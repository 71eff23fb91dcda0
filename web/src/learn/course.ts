/** What each lesson shows and asks. The words are in each language's learn.ts, under the same ids. */

import type { Texts } from "../texts/en";
import type { Card, Game } from "../wire";
import { bidding, cards, deals, type Position, rufspiel, thenCalls, thenPlays } from "./deals";

export type LessonId = keyof (Texts["learn"]["lessons"] & Texts["beyond"]["lessons"]);

/** Cards laid out on the felt. They are to be tapped, unless the step's words offer answers. */
export interface Layout {
  cards: Card[];
  /** Shown under a card once it has been found, and under all in the end. The cards' names unless given. */
  captions?: string[];
  /** The learner's hand, to look at. */
  hand?: Card[];
}

/** The real table. A move is to be made, unless the step's words offer answers. */
export interface Situation extends Position {
  /** The dealing is shown. */
  dealt?: boolean;
  /** What the others do after the learner's move. */
  script?: (game: Game) => Game;
}

export type Step = (Layout | Situation) & {
  id: keyof (Texts["learn"]["steps"] & Texts["beyond"]["steps"]);
  /** Cards, calls, contracts as in "solo-G", or answers by their letter. Without it every legal move is right. */
  right?: string[];
  /** The answers to a question that is answered by a number, and so needs no words for them. */
  numbers?: string[];
  /** Unless given, one of the right ones will do. */
  needs?: "all" | "all in order";
};

export interface Lesson {
  id: LessonId;
  /** Its picture in the list. */
  card: Card;
  /** None in the guided deal. */
  steps: Step[];
}

export const course: Lesson[] = [
  {
    id: "cards",
    card: "SK",
    steps: [
      { id: "suits", cards: cards("E9 G9 H9 S9"), captions: ["Eichel", "Gras", "Herz", "Schellen"], right: ["S9"] },
      { id: "ober", cards: cards("GA GU GK GO"), right: ["GO"] },
      {
        id: "points",
        cards: cards("EA EZ EK EO EU E9 E8 E7"),
        captions: ["11", "10", "4", "3", "2", "0", "0", "0"],
        right: cards("EA EZ EK EO EU"),
        needs: "all",
      },
    ],
  },
  {
    id: "dealing",
    card: "G8",
    steps: [
      { id: "forehand", ...bidding(deals.weak, 1), dealt: true, right: ["c"] },
      { id: "allPass", ...bidding(deals.weak, 3, "pass", "pass", "pass"), right: ["pass"] },
    ],
  },
  {
    id: "trumps",
    card: "EO",
    steps: [
      { id: "findTrumps", cards: cards("EA SO GK H7 SZ GU E9 HZ"), right: cards("SO H7 GU HZ"), needs: "all" },
      {
        id: "allTrumps",
        cards: cards("EO GO HO SO EU GU HU SU HA HZ HK H9 H8 H7"),
        captions: Array.from({ length: 14 }, (_, i) => `${i + 1}.`),
        right: ["SU"],
      },
      {
        id: "trumpOrder",
        cards: cards("HA SO EU GO"),
        captions: ["4.", "2.", "3.", "1."],
        right: cards("GO SO EU HA"),
        needs: "all in order",
      },
    ],
  },
  {
    id: "following",
    card: "E9",
    steps: [
      { id: "followSuit", ...rufspiel(deals.follow, 3, 0, "S", "EA E8 E7"), right: ["E9"] },
      { id: "followTrump", ...rufspiel(deals.follow, 3, 0, "S", "GU H9 H8"), right: ["H7"] },
      { id: "void", ...rufspiel(deals.follow, 3, 0, "S", "S9 SA S7") },
    ],
  },
  {
    id: "tricks",
    card: "HO",
    steps: [
      { id: "highestOfSuit", cards: cards("GK GZ SA G9"), right: ["GZ"] },
      { id: "highestTrump", ...rufspiel(deals.trick, 3, 0, "S", "EU GU SK"), right: ["HO"] },
      { id: "count", cards: cards("EU GU SK HO"), captions: ["2", "2", "4", "3"], right: ["b"] },
    ],
  },
  {
    id: "bidding",
    card: "GU",
    steps: [
      { id: "ranks", cards: cards(deals.solo[0]), captions: [], right: ["b"] },
      { id: "lowestBid", ...bidding(deals.solo, 0), script: thenCalls("pass", "solo", "pass"), right: ["rufspiel"] },
      {
        id: "equalBid",
        ...bidding(deals.solo, 0, "rufspiel", "pass", "solo", "pass"),
        script: thenCalls("pass"),
        right: ["solo"],
      },
    ],
  },
  {
    id: "calling",
    card: "SA",
    steps: [
      { id: "whichSau", cards: cards("EA GA HA SA"), hand: cards(deals.call[0]), right: ["SA"] },
      { id: "call", ...bidding(deals.call, 0, "rufspiel", "pass", "pass", "pass"), right: ["rufspiel-S"] },
      { id: "seek", ...rufspiel(deals.call, 0, 0, "S"), script: thenPlays("S9 SA SZ"), right: ["S7"] },
      { id: "noCall", ...bidding(deals.noCall, 0), right: ["pass"] },
    ],
  },
  {
    id: "sau",
    card: "GA",
    steps: [
      { id: "mustPlay", ...rufspiel(deals.sau, 3, 0, "G", "G9 HK E7"), right: ["GA"] },
      { id: "noDiscard", ...rufspiel(deals.sau, 3, 0, "G", "EA E9 E7") },
      { id: "runAway", ...rufspiel(deals.sau, 0, 1, "G"), script: thenPlays("G9 H8 E7"), right: cards("G7 G8 GK") },
      { id: "free", ...rufspiel(deals.sau, 0, 1, "G", "G7 G9 H8 E7 E9 E8 S8 EA GZ HK EK"), right: cards("G8 GK") },
      { id: "tooFew", ...rufspiel(deals.sau, 3, 0, "G", "EA E9 E7 G7 HA H8 H9 HU"), right: ["GA"] },
    ],
  },
  {
    id: "solo",
    card: "GO",
    steps: [
      { id: "soloSuit", ...bidding(deals.solo, 1, "pass", "solo", "pass", "pass"), right: ["solo-G"] },
      { id: "tout", cards: cards("S8 S9 E7 S7"), captions: ["0", "0", "0", "0"], right: ["b"] },
      {
        id: "sie",
        ...bidding(deals.sie, 3, "pass", "pass", "pass"),
        script: (game) => ({ ...game, contract: { kind: "sie", declarer: 3 } }),
        right: ["sie"],
      },
    ],
  },
  {
    id: "winning",
    card: "HZ",
    steps: [
      {
        id: "sixtyOne",
        cards: cards("EA GA HA SA EK GK HK SK"),
        captions: [...Array(4).fill("11"), ...Array(4).fill("4")],
        right: ["b"],
      },
      { id: "schneider", cards: cards("EZ GZ SZ E7"), captions: ["10", "10", "10", "0"], right: ["a"] },
      { id: "schwarz", cards: cards("G9 G8 E7 G7"), captions: ["0", "0", "0", "0"], right: ["a"] },
      { id: "pays", cards: cards(deals.call[0]), captions: [], numbers: ["20", "30", "40"], right: ["30"] },
      { id: "soloPays", cards: cards(deals.solo[0]), captions: [], numbers: ["50", "100", "150"], right: ["150"] },
    ],
  },
  { id: "first-deal", card: "HA", steps: [] },
];
