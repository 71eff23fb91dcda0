import { RulesSummary } from "../choosing/RulesSummary";
import { texts } from "../i18n/language";
import { playerName } from "../i18n/words";
import { Icon } from "../ui/Icon";
import type { Plate, View } from "../wire";
import { chairsOf, ownChair } from "./people";
import "./friends.css";

/** Who sits where. With `onFree`, every other person's chair has a button that frees it. */
export function Chairs({ view, onFree }: { view: View; onFree?: (player: Plate) => void }) {
  const t = texts().friends;
  const own = ownChair(view);
  const role = ({ away, bot, host }: Plate) => (away ? texts().table.away[away] : bot ? t.bot : host && t.host);
  const { queue } = view.evening;
  return (
    <>
      <ul class="chairs" aria-label={t.atTable}>
        {chairsOf(view).map((player) => (
          <li key={player.chair} class={player.empty ? "empty" : undefined}>
            <span>
              <b>{player.empty ? t.emptyChair : playerName(player)}</b>
              <small>{!player.empty && role(player)}</small>
            </span>
            {onFree && player !== own && !player.empty && !player.bot && player.away !== "left" && (
              <button
                type="button"
                class="icon-button"
                aria-label={t.free(player.name)}
                title={t.free(player.name)}
                onClick={() => onFree(player)}
              >
                <Icon name="close" />
              </button>
            )}
          </li>
        ))}
      </ul>
      {!!queue?.length && <p class="friends-note">{t.queue(queue.join(", "))}</p>}
    </>
  );
}

/** What one agrees to by sitting down. */
export function Terms({ view }: { view: View }) {
  const { clock, hints } = view.evening;
  return (
    <>
      <RulesSummary rules={view.display.rules} />
      {!!clock && <p class="friends-note">{texts().friends.clockOf(clock)}</p>}
      {hints && <p class="friends-note">{texts().friends.hintsAllowed}</p>}
    </>
  );
}
