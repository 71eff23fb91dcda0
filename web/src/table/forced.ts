import { useLayoutEffect, useRef } from "preact/hooks";
import { usesAnotherScreen } from "../net/screen";
import type { Card, View } from "../wire";
import { peopleAt } from "./narration";
import { Thinking } from "./thinking";
import { forcedTime } from "./timing";

const thinking = new Thinking();

/**
 * Plays the only card among `playable`, if `wanted`. A card that was just taken back stays, or there would be no way
 * further back. Should two pages both send it, the server finds the second stale.
 */
export function useForcedCard(view: View, playable: Card[], wanted: boolean, play: (card: Card) => void): void {
  const amongPeople = peopleAt(view) > 1;
  const position = `${view.deal}/${view.game.plays?.length}`;

  const choosing = amongPeople && playable.length > 1;
  useLayoutEffect(() => {
    if (!choosing) return;
    const since = performance.now();
    return () => thinking.note(performance.now() - since);
  }, [choosing, position]);

  // A card that the server has refused is not sent over and over.
  const sentAt = useRef<number>(undefined);
  const send = useRef(play);
  send.current = (card) => {
    sentAt.current = view.seq;
    play(card);
  };
  const leftToHim = view.taken_back || sentAt.current === view.seq || (amongPeople && usesAnotherScreen(view));
  const forced = wanted && !leftToHim && playable.length === 1 ? playable[0] : undefined;
  useLayoutEffect(() => {
    if (!forced) return;
    // All know that the last card is forced.
    const lastTrick = (view.game.plays?.length ?? 0) >= view.display.order.length - view.players.length;
    const timer = setTimeout(() => send.current(forced), amongPeople && !lastTrick ? thinking.draw() : forcedTime());
    return () => clearTimeout(timer);
  }, [forced, position]);
}
