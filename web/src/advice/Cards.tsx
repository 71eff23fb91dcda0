import { texts } from "../i18n/language";
import { cardName, type Rank } from "../i18n/words";
import { CardImage } from "../ui/CardImage";
import type { Card, Suit } from "../wire";

const suits: Suit[] = ["E", "G", "H", "S"];
const ranks: Rank[] = ["O", "U", "A", "Z", "K", "9", "8", "7"];

/** A row for each suit, so that a card is always found in the same place. */
export function deckOf(size: number): Card[] {
  return suits.flatMap((suit) => ranks.slice(0, size / suits.length).map((rank) => `${suit}${rank}` as const));
}

interface Props {
  label: string;
  cards: Card[];
  columns: number;
  may: (card: Card) => boolean;
  /** Given where a tap picks a card or puts it back. */
  picked?: Card[];
  /** Keeps the cards that cannot be tapped at full strength. */
  held?: boolean;
  onTap: (card: Card) => void;
}

export function Cards({ label, cards, columns, may, picked, held, onTap }: Props) {
  return (
    <fieldset class={held ? "advice-cards held" : "advice-cards"} aria-label={label} style={{ "--columns": columns }}>
      {cards.map((card) => (
        <button
          key={card}
          type="button"
          aria-label={cardName(card)}
          aria-pressed={picked?.includes(card)}
          disabled={!may(card)}
          data-card={card}
          onClick={() => onTap(card)}
        >
          <CardImage card={card} decorative />
        </button>
      ))}
    </fieldset>
  );
}

export function Hand(props: Pick<Props, "cards" | "may" | "onTap">) {
  return <Cards {...props} label={texts().table.hand} columns={8} held={!props.cards.some(props.may)} />;
}
