import { base } from "../deployment";
import { cardName, suitName } from "../i18n/words";
import { deck } from "../settings";
import type { Card, Suit } from "../wire";

interface Picture {
  /** Hides the picture from screen readers, where the text beside it already names it. */
  decorative?: boolean;
}

const pictureOf = (name: Card | Suit) => `${base}cards/${deck.value === "french" ? "french/" : ""}${name}.svg`;

/** A card's face, or without `card` its back. Its width is set in CSS. */
export function CardImage({ card, decorative }: Picture & { card?: Card }) {
  const alt = card && !decorative ? cardName(card) : "";
  return (
    <img
      class="card-image"
      src={card ? pictureOf(card) : `${base}cards/back.svg`}
      alt={alt}
      width={200}
      height={330}
      draggable={false}
    />
  );
}

/** A suit's sign, as tall as the text around it. */
export function SuitSign({ suit, decorative }: Picture & { suit: Suit }) {
  return <img class="suit-sign" src={pictureOf(suit)} alt={decorative ? "" : suitName(suit)} draggable={false} />;
}
