import type { ComponentChildren } from "preact";
import { suitName, words } from "../i18n/words";
import type { Card, Rank, Suit } from "../protocol";
import { CardImage, SuitSign } from "../ui/CardImage";
import { rulesTexts } from "./texts";
import "./rules.css";

const suits: Suit[] = ["E", "G", "H", "S"];
const cardPoints: [Rank, number][] = [
  ["A", 11],
  ["Z", 10],
  ["K", 4],
  ["O", 3],
  ["U", 2],
  ["9", 0],
  ["8", 0],
  ["7", 0],
];

/** Texts mark a new term with *asterisks*. */
function Marked({ text }: { text: string }) {
  return <>{text.split("*").map((part, i) => (i % 2 ? <strong key={i}>{part}</strong> : part))}</>;
}

function Prose({ text }: { text: string[] }) {
  return (
    <>
      {text.map((paragraph) => (
        <p key={paragraph}>
          <Marked text={paragraph} />
        </p>
      ))}
    </>
  );
}

function List({ items }: { items: string[] }) {
  return (
    <ul>
      {items.map((item) => (
        <li key={item}>
          <Marked text={item} />
        </li>
      ))}
    </ul>
  );
}

function Figure({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="rules-figure">
      <div>{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

function Cards({ cards, raised, caption }: { cards: Card[]; raised?: Card; caption: string }) {
  return (
    <Figure caption={caption}>
      {cards.map((card) => (
        <div key={card} class={card === raised ? "raised" : undefined}>
          <CardImage card={card} />
        </div>
      ))}
    </Figure>
  );
}

/** The basic game and its scoring. `heading` is the level that its chapters have where it is shown. */
export function Rules({ heading: Heading }: { heading: "h2" | "h3" }) {
  const t = rulesTexts();
  return (
    <div class="rules">
      <p class="rules-lead">{t.lead}</p>

      <Heading>{t.cards.title}</Heading>
      <Prose text={t.cards.text} />
      <div class="rules-suits">
        {suits.map((suit) => (
          <div key={suit}>
            <SuitSign suit={suit} decorative />
            <strong>{suitName(suit)}</strong>
            <small>{t.cards.suits[suit]}</small>
          </div>
        ))}
      </div>
      <Figure caption={t.cards.points}>
        {cardPoints.map(([rank, points]) => (
          <div key={rank}>
            <CardImage card={`G${rank}`} decorative />
            {words().ranks[rank]} <b>{points}</b>
          </div>
        ))}
      </Figure>

      <Heading>{t.trumps.title}</Heading>
      <Prose text={t.trumps.text} />
      <Cards cards={["EO", "GO", "HO", "SO", "EU", "GU", "HU", "SU"]} caption={t.trumps.top} />
      <Cards cards={["HA", "HZ", "HK", "H9", "H8", "H7"]} caption={t.trumps.herz} />

      <Heading>{t.deal.title}</Heading>
      <Prose text={t.deal.text} />

      <Heading>{t.contracts.title}</Heading>
      <Prose text={t.contracts.text} />
      <List items={t.contracts.list} />
      <Cards cards={["EA", "GA", "SA"]} caption={t.contracts.sauen} />

      <Heading>{t.auction.title}</Heading>
      <Prose text={t.auction.text} />

      <Heading>{t.play.title}</Heading>
      <Prose text={t.play.text} />
      <Cards cards={["EU", "GU", "SK", "HO"]} raised="HO" caption={t.play.example} />

      <Heading>{t.sau.title}</Heading>
      <Prose text={t.sau.text} />
      <List items={t.sau.list} />
      <Cards cards={["SA", "SK", "S9", "S7"]} raised="S7" caption={t.sau.example} />

      <Heading>{t.result.title}</Heading>
      <Prose text={t.result.text} />
      <List items={t.result.list} />

      <Heading>{t.price.title}</Heading>
      <table>
        <tbody>
          {Object.entries({
            Rufspiel: "20",
            Solo: "50",
            Schneider: "+ 10",
            Schwarz: "+ 10",
            "Solo Tout": "50 × 2 = 100",
            Sie: "50 × 4 = 200",
          }).map(([item, price]) => (
            <tr key={item}>
              <th scope="row">{item}</th>
              <td>{price}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <Prose text={t.price.text} />
    </div>
  );
}
