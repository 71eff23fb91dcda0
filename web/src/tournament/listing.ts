import { texts } from "../i18n/language";
import type { ListedTournament } from "../wire";

/** A tournament as a line in a player's lists. The first screen has one, so this imports little. */
export function listing({ id, name, at, entrants, drawn, rounds, entrant }: ListedTournament) {
  const t = texts().tournament;
  const state = `${t.entrantCount(entrants)} · ${drawn > 0 ? t.roundOf(drawn, rounds) : t.notDrawn}`;
  return { id, at, href: `/tournament/${id}${entrant ? "" : "/desk"}`, title: name || t.tournament, state };
}
