import type { ComponentChildren } from "preact";
import { CardImage } from "../ui/CardImage";
import type { Card } from "../wire";
import type { Line } from "./facts";

const holding = (lines: Line[]) => lines.filter((line) => line !== false);

/** Texts mark a new term with *asterisks*. */
function Marked({ text }: { text: string }) {
  return <>{text.split("*").map((part, i) => (i % 2 ? <strong key={i}>{part}</strong> : part))}</>;
}

export function Prose({ text }: { text: Line[] }) {
  return (
    <>
      {holding(text).map((paragraph) => (
        <p key={paragraph}>
          <Marked text={paragraph} />
        </p>
      ))}
    </>
  );
}

export function List({ items }: { items: Line[] }) {
  return (
    <ul>
      {holding(items).map((item) => (
        <li key={item}>
          <Marked text={item} />
        </li>
      ))}
    </ul>
  );
}

export function Figure({ caption, children }: { caption: string; children: ComponentChildren }) {
  return (
    <figure class="rules-figure">
      <div>{children}</div>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}

export function Cards({ cards, raised, caption }: { cards: Card[]; raised?: Card; caption: string }) {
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
