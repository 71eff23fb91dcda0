import { texts } from "../i18n/language";
import { playerName } from "../i18n/words";
import { useMoney } from "../ui/Amount";
import type { View } from "../wire";
import { ownChair } from "./people";
import "./sitting-out.css";

/** Those who sit this deal out, with their totals, at the table's edge. */
export function SittingOut({ view }: { view: View }) {
  const t = texts().friends;
  const money = useMoney();
  if (!view.out) return null;
  return (
    <section class="sitting-out" aria-label={t.sitOut(view.out.length)} data-sitting-out>
      <small aria-hidden="true">{t.sitOut(view.out.length)}</small>
      <ul>
        {view.out.map((player) => (
          <li key={player.chair} class={player === ownChair(view) ? "own" : undefined}>
            <bdi class={player.away && "away"}>{playerName(player)}</bdi>{" "}
            {player.away && <span class="visually-hidden">{texts().table.away[player.away]} </span>}
            <span>{money.signed(player.total)}</span>
          </li>
        ))}
      </ul>
    </section>
  );
}
