import { shield } from "./attributes";
import { place } from "./draw";
import { ground } from "./scenery";
import { type Suit, sign } from "./signs";

export const sau = (_suit: Suit): string =>
  ground + place([0, 190], shield, 0, 2) + sign([-12, 56], 66) + sign([54, 56], 66);
