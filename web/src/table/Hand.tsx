import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import { CardImage } from "../ui/CardImage";
import type { Card } from "../wire";
import { offerFocus, walkButtons } from "./focus";
import { marked } from "./marks";
import { glideFrom, holdingOf, rememberOrigin, slideBy } from "./motion";
import type { Scene, Side } from "./scene";
import "./hand.css";

interface Props {
  scene: Scene;
  dealerSide: Side;
  /** Empty unless the viewer may play now. */
  playable: Card[];
  /** A tap raises a card, and only a second one plays it. */
  raiseFirst: boolean;
  stars: boolean;
  onPlay: (card: Card) => void;
  onRefused: (card: Card) => void;
}

export function Hand({ scene, dealerSide, playable, raiseFirst, stars, onPlay, onRefused }: Props) {
  const t = texts().table;
  const { hand, trumps, called } = scene;
  const root = useRef<HTMLDivElement>(null);
  const lefts = useRef(new Map<Element, number>());
  const buttons = () => [...(root.current?.querySelectorAll("button") ?? [])];

  // A card that was here before slides to its new place; a new one comes from the dealer.
  useLayoutEffect(() => {
    const before = lefts.current;
    lefts.current = new Map(buttons().map((button) => [button, button.offsetLeft]));
    for (const [button, left] of lefts.current) {
      const was = before.get(button);
      if (was !== undefined) slideBy(button, left - was);
      else if (scene.step.kind === "packet") glideFrom(button, holdingOf(button, dealerSide), { scale: 0.4 });
    }
  }, [hand.join()]);

  const choosing = playable.length > 0;
  useLayoutEffect(() => {
    const open = buttons().filter((button) => button.getAttribute("aria-disabled") === "false");
    if (!open.some((button) => button === document.activeElement)) offerFocus(open[0]);
  }, [choosing]);

  const [tapped, setTapped] = useState<Card>();
  useLayoutEffect(() => setTapped(undefined), [choosing, hand.join()]);
  const raised = raiseFirst ? tapped : undefined;

  const tabStop = hand.find((card) => playable.includes(card)) ?? hand[0];
  return (
    <div
      ref={root}
      class={choosing ? "hand choosing" : "hand"}
      role="toolbar"
      aria-label={t.hand}
      data-holding="south"
      style={{ "--count": hand.length }}
      onKeyDown={walkButtons}
    >
      {hand.map((card, i) => {
        const trump = trumps.includes(card);
        const allowed = playable.includes(card);
        const lifted = marked.value.includes(card);
        return (
          <button
            key={card}
            type="button"
            class={trump ? "hand-card trump" : "hand-card"}
            style={{ "--spread": i - (hand.length - 1) / 2 }}
            data-card={card}
            data-marked={lifted || undefined}
            data-raised={card === raised || undefined}
            tabIndex={card === tabStop ? 0 : -1}
            aria-disabled={!allowed}
            aria-label={[
              cardName(card),
              trump && t.trump,
              card === called && t.called,
              lifted && t.marked,
              card === raised && t.raised,
            ]
              .filter(Boolean)
              .join(", ")}
            onClick={({ currentTarget, detail }) => {
              if (!allowed) return onRefused(card);
              // A click by key has no count. Its card was chosen with the focus, so it needs no second look.
              if (raiseFirst && detail > 0 && card !== raised) return setTapped(card);
              rememberOrigin(card, currentTarget);
              onPlay(card);
            }}
          >
            <span class="hand-face">
              <CardImage card={card} decorative />
              {trump && stars && <span class="trump-mark" />}
            </span>
          </button>
        );
      })}
    </div>
  );
}
