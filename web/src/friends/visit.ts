import { texts } from "../i18n/language";
import type { Act } from "../net/connection";
import type { View } from "../protocol";

/** One person's stay at one table. */
export interface Visit {
  table: string;
  /** An onlooker has none. */
  token?: string;
  view: View;
  act: Act;
  /** Leads an onlooker back to the form that asks his name. */
  askForSeat: () => void;
}

/** Whoever opened a table for bots gave no name. He is "You" to himself, and needs another name for his guests. */
export function withNames(view: View): View {
  const players = view.players.map((player, seat) =>
    player.name || player.empty || seat === view.seat ? player : { ...player, name: texts().friends.host },
  );
  return { ...view, players };
}
