import { useState } from "preact/hooks";
import { offer } from "../choosing/chosen";
import { ownRules, sameRules } from "../choosing/own";
import { localized, texts } from "../i18n/language";
import { Choice } from "../ui/Choice";
import type { AdvicePosition, Card, ChosenRules, Preset, Rules, Seat } from "../wire";
import { fetchPosition } from "./api";
import { Cards, deckOf } from "./Cards";
import { handOf, type Question, withHand } from "./link";

interface Offered {
  name: string;
  choice: ChosenRules;
  rules: Rules;
}

/** The presets and the player's named rules, and the position's if they are neither. */
function offeredRules(choice: ChosenRules, rules: Rules): Offered[] {
  const t = texts().choosing;
  const presets = Object.entries(offer.value?.presets ?? {}) as [Preset, Rules][];
  const all: Offered[] = [
    ...presets.map(([preset, rules]) => ({ name: t.presets[preset].name, choice: preset, rules })),
    ...ownRules.value.map(({ name, rules }) => ({ name, choice: rules, rules })),
  ];
  if (all.some((one) => sameRules(one.rules, rules))) return all;
  return [...all, { name: `${t.presets[rules.preset].name} (${t.adjusted})`, choice, rules }];
}

export function rulesName(rules: Rules): string | undefined {
  return offeredRules(rules, rules).find((one) => sameRules(one.rules, rules))?.name;
}

function Paste({ question, onRead }: { question: Question; onRead: (position: AdvicePosition) => void }) {
  const t = texts().advice;
  const [text, setText] = useState("");
  const [refusal, setRefusal] = useState<string>();
  async function read(event: Event) {
    event.preventDefault();
    const game = { rules: question.game.rules, hands: [null, null, null, null] };
    const reply = await fetchPosition({ game, seat: question.seat, text });
    if (reply.trouble) setRefusal(reply.text ? localized(reply.text) : texts().net.trouble[reply.trouble]);
    else onRead(reply.body);
  }
  return (
    <details class="advice-paste">
      <summary>{t.paste}</summary>
      <form onSubmit={read}>
        <textarea
          rows={4}
          required
          aria-label={t.paste}
          placeholder={t.example}
          autocapitalize="off"
          spellcheck={false}
          value={text}
          onInput={(event) => {
            setText(event.currentTarget.value);
            setRefusal(undefined);
          }}
        />
        <p role="alert" class="loss">
          {refusal}
        </p>
        <button type="submit" class="button" data-read>
          {t.ask}
        </button>
      </form>
    </details>
  );
}

interface Props {
  question: Question;
  rules: Rules;
  /** `done` says that the hand is ready to be asked about. */
  onChange: (question: Question, done?: boolean) => void;
  onRead: (position: AdvicePosition) => void;
}

/** The seat, the rules and the cards. The last card goes on to the position. */
export function Setup({ question, rules, onChange, onRead }: Props) {
  const t = texts().advice;
  const { game, seat } = question;
  const deck = deckOf(rules.deck);
  const size = deck.length / 4;
  const hand = handOf(question).filter((card) => deck.includes(card));
  const offered = offeredRules(game.rules, rules);
  const knocks = rules.knocking && hand.length === size / 2;

  function toggle(card: Card) {
    const picked = hand.includes(card) ? hand.filter((one) => one !== card) : [...hand, card];
    onChange(withHand(question, seat, picked), picked.length === size);
  }

  return (
    <>
      <Choice
        label={t.seat}
        options={{ ...t.seats } as Record<string, string>}
        value={String(seat)}
        onChange={(chosen) => onChange(withHand(question, Number(chosen) as Seat, hand))}
      />
      <div>
        <div class="advice-line">
          <p role="status">{t.picked(hand.length, size)}</p>
          <select
            aria-label={texts().ui.rules}
            value={offered.findIndex((one) => sameRules(one.rules, rules))}
            onChange={({ currentTarget: { selectedIndex } }) =>
              onChange({ seat, game: { ...game, rules: offered[selectedIndex]?.choice ?? game.rules } })
            }
          >
            {offered.map(({ name }, i) => (
              <option key={name} value={i}>
                {name}
              </option>
            ))}
          </select>
        </div>
        <Cards
          label={texts().table.hand}
          cards={deck}
          columns={size}
          picked={hand}
          may={(card) => hand.length < size || hand.includes(card)}
          onTap={toggle}
        />
      </div>
      {(hand.length === size || knocks) && (
        <button
          type="button"
          class={knocks ? "button" : "button primary"}
          data-ask
          onClick={() => onChange(withHand(question, seat, hand), true)}
        >
          {knocks ? t.askKnock : t.ask}
        </button>
      )}
      <Paste question={question} onRead={onRead} />
    </>
  );
}
