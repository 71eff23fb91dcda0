import { useEffect, useState } from "preact/hooks";
import { spokenContract, tableTexts } from "../i18n/dialect";
import { CardImage } from "../ui/CardImage";
import type { Action, Card, Contract, View } from "../wire";
import { explanation, who, whyRedeal } from "./narration";
import { forehand } from "./steps";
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

/** Lies on the table until the first card. */
export function Explanation({ view, contract }: { view: View; contract: Contract }) {
  return (
    <div class="choices told" data-explanation>
      <h2>{spokenContract(contract)}</h2>
      <p>{explanation(view)}</p>
    </div>
  );
}

/** Says why the deal is thrown in, and asks for the next deal. Should that bring none, a button asks again.
 * Without `act` it only says so. */
export function Redeal({ view, act }: { view: View; act?: (action: Action) => Promise<void> }) {
  const t = tableTexts();
  const [asked, setAsked] = useState(false);
  const ask = () => act?.({ next: true }).then(() => setAsked(true));
  useEffect(() => {
    const timer = setTimeout(ask, noticeTime());
    return () => clearTimeout(timer);
  }, []);
  return (
    <div class="choices" data-redeal>
      <h2>{whyRedeal(view)}</h2>
      <p>{t.dealsNext(who(view, forehand))}</p>
      {asked && act && (
        <button type="button" class="button" onClick={ask}>
          {t.nextDeal}
        </button>
      )}
    </div>
  );
}
