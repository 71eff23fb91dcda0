import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { CardImage } from "../ui/CardImage";
import type { Action, Card } from "../wire";
import { noticeTime } from "./timing";

/** A hand that is shown instead of played. */
export function LaidDown({ cards }: { cards: Card[] }) {
  return (
    <ul class="laid-down" data-laid-down>
      {cards.map((card) => (
        <li key={card}>
          <CardImage card={card} />
        </li>
      ))}
    </ul>
  );
}

/** Says that all passed and asks for the next deal. Should that bring none, a button asks again.
 * Without `act` it only says so. */
export function Redeal({ nextDealer, act }: { nextDealer?: string; act?: (action: Action) => Promise<void> }) {
  const t = texts().table;
  const [asked, setAsked] = useState(false);
  const ask = () => act?.({ next: true }).then(() => setAsked(true));
  useEffect(() => {
    const timer = setTimeout(ask, noticeTime());
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="choices" data-redeal>
      <h2>{t.allPassed}</h2>
      <p>{t.dealsNext(nextDealer)}</p>
      {asked && act && (
        <button type="button" class="button" onClick={ask}>
          {t.nextDeal}
        </button>
      )}
    </div>
  );
}
