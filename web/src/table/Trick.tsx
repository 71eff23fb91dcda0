import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../i18n/language";
import { playerName } from "../i18n/words";
import { CardImage } from "../ui/CardImage";
import type { Card } from "../wire";
import { glideFrom, glideInto, originOf, plateOf } from "./motion";
import type { Place, Scene, Side } from "./scene";
import "./trick.css";

interface LyingProps {
  card: Card;
  place: Place;
  justPlayed: boolean;
  leads: boolean;
  wins: boolean;
  gatheredBy?: Side;
}

/** No two cards fall alike, but each falls the same way on every redraw. */
function tiltOf(card: Card): string {
  return `${((card.charCodeAt(0) * 5 + card.charCodeAt(1) * 3) % 9) - 4}deg`;
}

function Lying({ card, place, justPlayed, leads, wins, gatheredBy }: LyingProps) {
  const t = texts().table;
  const root = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (!root.current || !justPlayed) return;
    const start = place.side === "south" ? { scale: 1.2 } : { scale: 0.5, rotate: "-28deg" };
    glideFrom(root.current, originOf(card, root.current, place.side), start);
  }, []);
  useLayoutEffect(() => {
    if (!root.current || !gatheredBy) return;
    const gathering = glideInto(root.current, plateOf(root.current, gatheredBy));
    // The card may have to lie there again, if a later one is taken back.
    return () => gathering?.cancel();
  }, [gatheredBy]);
  return (
    <li
      ref={root}
      class={`lying ${place.side}${wins ? " wins" : ""}`}
      style={{ rotate: tiltOf(card) }}
      data-played={card}
    >
      <span class="visually-hidden">{playerName(place)}: </span>
      <CardImage card={card} />
      <span class="lying-marks">
        {leads && <span data-leader>{t.led}</span>}
        {wins && <span data-winner>{t.takes}</span>}
      </span>
    </li>
  );
}

export function Trick({ scene }: { scene: Scene }) {
  const { lying, places, step, taken } = scene;
  if (!lying.length) return null;
  return (
    <ol class="trick" aria-label={texts().table.trick}>
      {lying.map(({ seat, card }, i) => (
        <Lying
          key={card}
          card={card}
          place={places[seat]}
          justPlayed={step.kind === "card" && step.card === card}
          leads={i === 0}
          wins={taken?.winner === seat}
          gatheredBy={step.kind === "gather" ? places[step.trick.winner].side : undefined}
        />
      ))}
    </ol>
  );
}
