/**
 * The second course. Its positions and answers are in exercises.json, where the tests of internal/coach/course hold them
 * against the expert, and its words in each language's beyond.ts. The words advise nothing that those tests do not measure.
 */

import type { Card } from "../wire";
import type { Lesson, Step } from "./course";
import { type Position, thenPlays } from "./deals";
import exercises from "./exercises.json";

type Id = keyof typeof exercises;

interface Exercise extends Position {
  right: string[];
  answers?: string[];
  replies?: string;
}

const exercise = (id: Id) => exercises[id] as Exercise;

function atTable(id: Id): Step {
  const { game, seat, right, replies } = exercise(id);
  return { id, game, seat, right, script: replies ? thenPlays(replies) : undefined };
}

/** Lays out the cards played, or the hand where none are. */
function laidOut(id: Id): Step {
  const { game, seat, right, answers } = exercise(id);
  const cards = game.plays ?? (game.hands[seat] as Card[]);
  return answers ? { id, cards, right, numbers: answers, captions: [] } : { id, cards, right, needs: "all" };
}

const allAtTable = (...ids: Id[]) => ids.map(atTable);

export const beyond: Lesson[] = [
  { id: "judging", card: "EO", steps: allAtTable("fiveTrumps", "outbid", "callShort", "soloHand") },
  { id: "drawing", card: "GO", steps: allAtTable("declarerDraws", "partnerDraws", "soloTop", "defenderLeads") },
  { id: "searching", card: "GA", steps: allAtTable("search", "trumpSau") },
  { id: "schmieren", card: "HZ", steps: allAtTable("schmier", "starve") },
  { id: "counting", card: "EZ", steps: [laidOut("countTrumps"), laidOut("countPoints"), atTable("decide")] },
  { id: "defending", card: "GK", steps: allAtTable("soloNoTrump", "shortWay", "soloSchmier") },
  { id: "wenz", card: "EU", steps: [laidOut("wenzTrumps"), atTable("wenzHand"), atTable("wenzLead")] },
  { id: "laufende", card: "HO", steps: [laidOut("runWith"), laidOut("runWithout")] },
  { id: "kontra", card: "SO", steps: allAtTable("kontra", "noKontra") },
];
