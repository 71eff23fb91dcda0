/** The sentence that names the rule behind a result. The server decides; this only puts it into words. */
import { texts } from "../i18n/language";
import type { Reason } from "../wire";

export interface Facts {
  /** The card points of `result.side`, and of everyone else. */
  side: number;
  rest: number;
  /** The declarer had no partner. */
  alone: boolean;
  /** What the viewer pays or is paid. */
  stake: number;
  /** The last trick that counted: its number from 1, and its card points. */
  trick: number;
  trickPoints: number;
}

/** Scores on a threshold look like mistakes unless they are spelled out. */
type Edge = "sixty_all" | "declarers_90" | "defence_89" | "blank_trick" | "tout_lost_blank";
export type Sentences = Record<Reason | Edge, (facts: Facts) => string>;

function edge(reason: Reason, { side, rest, trickPoints }: Facts): Edge | undefined {
  if (reason === "declarers_61" && side === 90) return "declarers_90";
  if (reason === "defence_60" && rest === 60) return "sixty_all";
  if (reason === "defence_60" && rest === 89) return "defence_89";
  if (reason.endsWith("_schneider") && Math.min(side, rest) === 0) return "blank_trick";
  if (reason === "tout_lost" && trickPoints === 0) return "tout_lost_blank";
  return undefined;
}

export function explain(reason: Reason, facts: Facts): string {
  return texts().reasons[edge(reason, facts) ?? reason](facts);
}
