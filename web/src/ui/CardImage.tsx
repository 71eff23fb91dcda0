import { base } from "../deployment";
import { cardName, suitName } from "../i18n/words";
import type { Card, Suit } from "../wire";

interface Picture {
  /** Hides the picture from screen readers, where the text beside it already names it. */
  decorative?: boolean;
}

/** A card's face, or without `card` its back. Its width is set in CSS. */
export function CardImage({ card, decorative }: Picture & { card?: Card }) {
  const alt = card && !decorative ? cardName(card) : "";
  return (
    <img
      class="card-image"
      src={`${base}cards/${card ?? "back"}.svg`}
      alt={alt}
      width={200}
      height={330}
      draggable={false}
    />
  );
}

/** A suit's sign, as tall as the text around it. */
export function SuitSign({ suit, decorative }: Picture & { suit: Suit }) {
  return (
    <img class="suit-sign" src={`${base}cards/${suit}.svg`} alt={decorative ? "" : suitName(suit)} draggable={false} />
  );
}
