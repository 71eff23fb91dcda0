import { contractName } from "../i18n/words";
import type { Bid, Kind } from "../wire";

export const isTout = (bid: Bid) => bid.endsWith("-tout");

/** The contract's own name, where the auction would say "I would play". */
export function bidName(bid: Bid): string {
  return contractName({ kind: bid.split("-")[0] as Kind, tout: isTout(bid) });
}
