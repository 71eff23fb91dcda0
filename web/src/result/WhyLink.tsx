import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { cardName, playerName } from "../i18n/words";
import { seatAfter } from "../table/steps";
import { CardImage } from "../ui/CardImage";
import { Dialog } from "../ui/Dialog";
import type { View } from "../wire";
import { useReview } from "./ReviewButton";

/** Shows the tricks, in which each card leads to its reason in the review. */
export function WhyLink({ view }: { view: View }) {
  const t = texts().review;
  const [shown, show] = useState(false);
  const { open, trouble } = useReview(view);
  const { tricks } = view.state;
  if (!tricks?.length) return null;
  return (
    <>
      <button type="button" class="result-link" data-ask-why onClick={() => show(true)}>
        {t.why}
      </button>
      {shown && (
        <Dialog title={t.why} onClose={() => show(false)} wide>
          <p>{t.pickCard}</p>
          {trouble}
          <div class="result-why">
            {tricks.map(({ cards, leader }, number) => (
              <section key={number}>
                <h3>{t.trick(number + 1)}</h3>
                {cards.map((card, place) => {
                  const name = playerName(view.players[seatAfter(leader, place)]);
                  return (
                    <button
                      key={card}
                      type="button"
                      aria-label={`${name}: ${cardName(card)}`}
                      data-why-card={card}
                      onClick={() => open(card)}
                    >
                      <CardImage card={card} decorative />
                      <small>{name}</small>
                    </button>
                  );
                })}
              </section>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
