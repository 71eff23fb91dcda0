import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import { offerFocus, walkButtons } from "../table/focus";
import { CardImage } from "../ui/CardImage";
import type { Card } from "../wire";
import type { Layout } from "./course";
import "./spread.css";

interface Props {
  layout: Layout;
  found: string[];
  missed?: string;
  solved: boolean;
  /** Without it the cards are only looked at. */
  onTap?: (card: Card) => void;
}

/** Cards lying face up on the felt. */
export function Spread({ layout: { cards, captions, hand }, found, missed, solved, onTap }: Props) {
  const root = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => offerFocus(root.current?.querySelector("button")), []);
  return (
    <div class={`spread ${hand ? "with-hand" : onTap ? "" : "above-answers"}`} data-count={cards.length}>
      <ul ref={root} onKeyDown={walkButtons}>
        {cards.map((card, i) => (
          <li key={card} class={found.includes(card) ? "found" : card === missed ? "missed" : undefined}>
            {onTap ? (
              <button type="button" data-card={card} aria-pressed={found.includes(card)} onClick={() => onTap(card)}>
                <CardImage card={card} />
              </button>
            ) : (
              <CardImage card={card} />
            )}
            <span class="spread-caption">
              {(solved || found.includes(card)) && (captions ? captions[i] : cardName(card))}
            </span>
          </li>
        ))}
      </ul>
      {hand && (
        <figure class="spread-hand">
          <figcaption>{texts().table.hand}</figcaption>
          <div>
            {hand.map((card) => (
              <CardImage key={card} card={card} />
            ))}
          </div>
        </figure>
      )}
    </div>
  );
}
