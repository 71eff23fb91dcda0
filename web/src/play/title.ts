import { useEffect } from "preact/hooks";
import { texts } from "../i18n/language";
import { isDoubling } from "../table/steps";
import type { View } from "../wire";

/** Whether the table waits for the viewer: for a move, or as the last to ask for the next deal. */
function isAwaited({ seat, state, players, evening }: View): boolean {
  if (seat === null || evening.ended) return false;
  if (isDoubling(state.phase)) return !!state.calls?.includes(state.phase);
  if (!state.result) return state.turn === seat;
  const others = players.filter((player, i) => i !== seat && !player.bot && !player.away);
  return !players[seat]?.ready && others.length > 0 && others.every(({ ready }) => ready);
}

/** Tells a player who is looking at another tab that it is his turn. */
export function useTurnTitle(view: View): void {
  const signal = isAwaited(view) && texts().table.yourTurn;
  useEffect(() => {
    if (!signal) return;
    const plain = document.title;
    document.title = `● ${signal} · ${plain}`;
    return () => {
      document.title = plain;
    };
  }, [signal]);
}
