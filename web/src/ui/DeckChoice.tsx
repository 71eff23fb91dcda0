import { texts } from "../i18n/language";
import { type Deck, deck } from "../settings";
import { Choice } from "./Choice";

function choose(choice: Deck) {
  deck.value = choice;
}

/** Which suits all cards are drawn with. */
export function DeckChoice() {
  const t = texts().menu;
  return (
    <>
      <Choice label={t.deck} options={t.decks} value={deck.value} onChange={choose} />
      {deck.value === "french" && <p class="choice-note">{t.frenchKey}</p>}
    </>
  );
}
