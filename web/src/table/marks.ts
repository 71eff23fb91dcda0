import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Card } from "../wire";

export const marked = signal<Card[]>([]);

/** Lifts these cards out of the hand for as long as the calling component wants. */
export function useMarked(cards: Card[]): void {
  useEffect(() => {
    if (!cards.length) return;
    marked.value = cards;
    return () => {
      if (marked.value === cards) marked.value = [];
    };
  }, [cards.join()]);
}
