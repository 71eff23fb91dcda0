import { texts } from "../i18n/language";
import { money } from "../ui/Amount";
import type { Game, Result } from "../wire";

/** A deal's end in a few words, from the side of the declarer, or else of those whom the result singles out. */
export function outcomeOf({ contract }: Game, result: Result | undefined, names: string[], currency?: string): string {
  const declared = contract?.declarer !== undefined && result?.side.includes(contract.declarer);
  const seat = declared ? contract?.declarer : result?.side[0];
  if (!result || seat === undefined) return contract ? texts().review.thrownIn : texts().table.allPassed;
  const t = texts().review;
  const payout = result.payout[seat] ?? 0;
  const ending = result.reason === "draw" ? t.drawn : (result.won ?? payout > 0) ? t.won : t.lost;
  const byPoints = !/^(tout|bettel|sie)/.test(result.reason);
  const points = byPoints ? ` ${t.withPoints(result.points ?? result.seat_points[seat] ?? 0)}` : "";
  return `${names[seat]}: ${ending}${points} (${money(currency).signed(payout)})`;
}
