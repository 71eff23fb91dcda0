import { texts } from "../i18n/language";
import { money } from "../ui/Amount";
import type { Game, Result } from "../wire";

/** A deal's end in a few words, from the side of the declarer, or else of those whom the result singles out. */
export function outcomeOf({ contract }: Game, result: Result | undefined, names: string[], currency?: string): string {
  // An import gives a deal that was thrown in an empty result.
  if (!result?.reason || result.side.length === 0) return contract ? texts().review.thrownIn : texts().table.allPassed;
  const declared = contract?.declarer !== undefined && result.side.includes(contract.declarer);
  const seat = (declared ? contract.declarer : result.side[0]) ?? 0;
  const t = texts().review;
  const payout = result.payout[seat] ?? 0;
  const ending = result.reason === "draw" ? t.drawn : (result.won ?? payout > 0) ? t.won : t.lost;
  const byPoints = !/^(tout|bettel|sie)/.test(result.reason);
  const points = byPoints ? ` ${t.withPoints(result.points ?? result.seat_points[seat] ?? 0)}` : "";
  return `${names[seat]}: ${ending}${points} (${money(currency).signed(payout)})`;
}
