import { useState } from "preact/hooks";
import { tableTexts } from "../i18n/dialect";
import { playerName } from "../i18n/words";
import { CardImage } from "../ui/CardImage";
import { Dialog } from "../ui/Dialog";
import type { Trick, View } from "../wire";
import { trickVerdict } from "./narration";
import { seatAfter } from "./steps";

/** The button that recalls the last trick. The recalled trick stays as it was while play goes on behind it. */
export function LastTrick({ view, trick }: { view: View; trick?: Trick }) {
  const t = tableTexts();
  const [shown, setShown] = useState<Trick>();
  return (
    <>
      <button
        type="button"
        class="icon-button"
        data-last-trick
        aria-label={t.lastTrick}
        title={t.lastTrick}
        disabled={!trick}
        onClick={() => setShown(trick)}
      >
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <rect x="10" y="4" width="11" height="16" rx="2" />
          <path d="M7 6.5l-3 .9a1.5 1.5 0 00-1 1.8l2.6 9.3c.2.8.7 1.1 1.4 1.1M16.8 9l-3 3 3 3" />
        </svg>
      </button>
      {shown && (
        <Dialog title={t.lastTrick} onClose={() => setShown(undefined)}>
          <ol class="recalled">
            {shown.cards.map((card, i) => {
              const seat = seatAfter(shown.leader, i);
              return (
                <li key={card} class={seat === shown.winner ? "wins" : undefined} data-recalled={card}>
                  <span>{playerName(view.players[seat])}</span>
                  <CardImage card={card} />
                </li>
              );
            })}
          </ol>
          <p class="recalled-verdict">{trickVerdict(view, shown)}</p>
        </Dialog>
      )}
    </>
  );
}
