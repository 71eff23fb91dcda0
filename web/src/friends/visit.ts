import { texts } from "../i18n/language";
import type { Act } from "../net/connection";
import type { Plate, View } from "../wire";
import { ownChair } from "./people";

/** One person's stay at one table. */
export interface Visit {
  table: string;
  /** Absent where the cookie stands for the player, and for an onlooker. */
  token?: string;
  view: View;
  act: Act;
  /** Leads an onlooker back to the form that asks his name. */
  askForSeat: () => void;
}

/** Whether the viewer is one of the round's people, and not just asking to be. */
export function hasColumn({ you }: View): boolean {
  return !!you && you.status !== "asking" && you.status !== "refused";
}

/** Whoever opened a table for bots gave no name. He is "You" to himself, and needs another name for his guests. */
export function withNames(view: View): View {
  const own = ownChair(view);
  const named = (player: Plate) =>
    player.name || player.empty || player === own ? player : { ...player, name: texts().friends.host };
  return { ...view, players: view.players.map(named), out: view.out?.map(named) };
}
