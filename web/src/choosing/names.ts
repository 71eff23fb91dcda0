import { contractName } from "../i18n/words";
import type { Call, Kind } from "../wire";

export const isTout = (bid: Call | Kind) => bid.endsWith("-tout");

/** The contract's own name, where the auction would say "I would play". */
export function bidName(bid: Call | Kind): string {
  const [, herz, kind] = bid.match(/^(herz-)?([a-z]+)/) ?? [];
  return contractName({ kind: kind as Kind, suit: herz ? "H" : undefined, tout: isTout(bid) });
}
