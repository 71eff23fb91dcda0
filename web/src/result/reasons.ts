/** The sentence that names the rule behind a result. The server decides; this only puts it into words. */
import { texts } from "../i18n/language";
import type { Reason, Thresholds } from "../wire";

export interface Facts {
  /** The card points of `result.side`, and of everyone else. */
  side: number;
  rest: number;
  /** The declarer had no partner. */
  alone: boolean;
  /** What the viewer pays or is paid. */
  stake: string;
  /** The last trick that counted: its number from 1, and its card points. */
  trick: number;
  trickPoints: number;
  /** What `result.side` needed, where that is not as usual. */
  needs?: Thresholds;
  /** Two played against two, and none of them declared. */
  crosswise?: boolean;
  /** There was a Schneider, for which the rules pay nothing. */
  unpaid?: boolean;
  /** A Ramsch's tie goes straight against the highest trump. */
  tieByTrump?: boolean;
}

/** The facts, and what the winners took and needed. */
export interface Figures extends Facts {
  took: number;
  toWin: number;
  forSchneider: number;
}

/** Scores on a threshold look like mistakes unless they are spelled out. */
type Edge = "sixty_all" | "declarers_90" | "defence_89" | "blank_trick" | "tout_lost_blank" | "tie_by_trump";
/** These speak of winners and losers, where there is no declarer to speak of. */
type Crosswise = "pair_won" | "pair_sixty_all" | "pair_schneider" | "pair_schwarz";
export type Sentences = Record<Reason | Edge | Crosswise | "unpaid", (figures: Figures) => string>;

const usual: Thresholds = { out_of_schneider: 31, win: 61, schneider: 91 };

/** What the side and the rest need to win. The rest need whatever leaves the side short. */
export function pointsToWin({ win, tie }: Thresholds = usual): [side: number, rest: number] {
  return [win, tie ? win : 121 - win];
}

function figuresOf(reason: Reason, facts: Facts): Figures {
  const { needs = usual, side, rest } = facts;
  const [forSide, forRest] = pointsToWin(needs);
  return reason.startsWith("defence")
    ? { ...facts, took: rest, toWin: forRest, forSchneider: 121 - needs.out_of_schneider }
    : { ...facts, took: side, toWin: forSide, forSchneider: needs.schneider };
}

function sentence(reason: Reason, f: Figures): keyof Sentences {
  const plain = reason === "declarers_61" || reason === "defence_60";
  if (reason.endsWith("_schneider") && Math.min(f.side, f.rest) === 0) return "blank_trick";
  if (f.crosswise && plain) return f.side === f.rest ? "pair_sixty_all" : "pair_won";
  if (f.crosswise && reason !== "draw") return reason.endsWith("_schwarz") ? "pair_schwarz" : "pair_schneider";
  if (plain && f.took === f.forSchneider - 1) return reason === "declarers_61" ? "declarers_90" : "defence_89";
  if (reason === "defence_60" && f.side === f.rest) return "sixty_all";
  if (reason === "tout_lost" && f.trickPoints === 0) return "tout_lost_blank";
  if (reason === "tie_highest_trump" && f.tieByTrump) return "tie_by_trump";
  return reason;
}

export function explain(reason: Reason, facts: Facts): string {
  const t = texts().reasons;
  const figures = figuresOf(reason, facts);
  if (!facts.unpaid) return t[sentence(reason, figures)](figures);
  return `${t[reason.startsWith("defence") ? "defence_60" : "declarers_61"](figures)} ${t.unpaid(figures)}`;
}
