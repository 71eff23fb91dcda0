import { texts } from "../i18n/language";
import { signed } from "../ui/Amount";
import type { Game, Result } from "../wire";

/** A deal's end in a few words, from the side of the declarer, or of the one whom a Ramsch singles out. */
export function outcomeOf({ contract }: Game, result: Result | undefined, names: string[]): string {
  const seat = contract && (contract.declarer ?? result?.side[0]);
  if (!result || seat === undefined) return texts().table.allPassed;
  const t = texts().review;
  const payout = result.payout[seat] ?? 0;
  const ending = (result.won ?? payout > 0) ? t.won : t.lost;
  const byPoints = !contract?.tout && result.reason !== "sie";
  const points = byPoints ? ` ${t.withPoints(result.points ?? result.seat_points[seat] ?? 0)}` : "";
  return `${names[seat]}: ${ending}${points} (${signed(payout)})`;
}
