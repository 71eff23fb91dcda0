import type { Review, Seat } from "../wire";
import type { Grading } from "./grading";

/** What every part of the review's screen is drawn from. */
export interface Study extends Review, Grading {
  /** By seat. */
  names: string[];
  /** The seat of the player at this screen, if he took part. */
  own?: Seat;
  /** The seat that is nearest, and whose chance the chart shows. */
  viewpoint: Seat;
  /** The index of the decision shown, or `overview`. */
  at: number;
  goTo: (index: number) => void;
  /** Whether "Why?" is open. It stays so from one decision to the next. */
  asksWhy: boolean;
  askWhy: (open: boolean) => void;
}

/** Comes before the first decision. */
export const overview = -1;
