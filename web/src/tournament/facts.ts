/** What the screens read out of a tournament's view. */
import { language, texts } from "../i18n/language";
import { money, parseMoney } from "../ui/Amount";
import type { Entrant, TournamentRound, TournamentView } from "../wire";

export function titleOf({ name }: { name: string }): string {
  return name || texts().tournament.tournament;
}

/** Where only winners write, a plus sign says nothing. */
export function pointsIn({ rules, scoring }: TournamentView): (points: number) => string {
  const { plain, signed } = money(rules.currency);
  return scoring === "plus" ? plain : signed;
}

/** On paper the minus often stands behind the figure. */
export function parsePoints(text: string, { rules }: TournamentView): number | undefined {
  return parseMoney(text.replace(/^\s*(\d+(?:[.,]\d+)?)\s*[-−–]\s*$/, "-$1"), rules.currency);
}

export function hasBegun({ tables }: TournamentRound): boolean {
  return tables.some(({ stage }) => stage !== "waiting");
}

/** Before any result everybody shares the first place, which is not worth showing. */
export function hasResults(view: TournamentView): boolean {
  const { drawn, ranking } = view;
  return drawn.some((round) => hasBegun(round) && !isSealed(view, round)) || ranking.some(({ points }) => points !== 0);
}

export function unfinished({ tables }: TournamentRound): number[] {
  return tables.filter(({ stage }) => stage !== "finished").map(({ number }) => number);
}

/** A duplicate round has no points until all its tables have finished. */
export function isSealed({ online }: TournamentView, round?: TournamentRound): boolean {
  return !!online?.duplicate && !!round && unfinished(round).length > 0;
}

/** Such as "Round 1 of 2 · 7 of 11 tables finished". */
export function statusOf({ drawn, rounds, final, ranking }: TournamentView): string {
  const t = texts().tournament;
  const last = drawn.at(-1);
  if (final) return t.final;
  if (!last) return `${t.entrantCount(ranking.length)} · ${t.notDrawn}`;
  const { length } = last.tables;
  return `${t.roundOf(last.number, rounds)} · ${t.tablesFinished(length - unfinished(last).length, length)}`;
}

export function notesOn({ bot, out, replaces = [] }: Entrant): string[] {
  const t = texts().tournament;
  return [
    ...(bot ? [texts().friends.bot] : []),
    ...replaces.map(({ name }) => t.replaces(name)),
    ...(out ? [t.out] : []),
  ];
}

/** Everybody who has a seat in a round, in the order of the alphabet. Seats count from 1. */
export function seatsByName({ tables }: TournamentRound) {
  const { compare } = new Intl.Collator(language.value, { numeric: true });
  return tables
    .flatMap(({ number: table, players, entrants, left }) =>
      entrants
        .map((number, index) => ({ number, name: players[index] ?? "", table }))
        .filter(({ number }) => !left?.includes(number))
        .map((seated, index) => ({ ...seated, seat: index + 1 })),
    )
    .sort((a, b) => compare(a.name, b.name));
}

/** "Müller", "Mueller" and "muller" are one to whoever searches. */
function folded(text: string): string {
  const letters = text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "");
  return letters
    .replace(/ß/g, "ss")
    .replace(/ø/g, "o")
    .replace(/æ/g, "a")
    .replace(/([aou])e/g, "$1");
}

/** Those with that start number, or with each of the words in their name or club. */
export function matching<T extends Entrant>(entrants: T[], query: string): T[] {
  const words = folded(query).split(/[\s,]+/);
  return entrants.filter(({ number, name, club = "" }) =>
    /^\s*\d+\s*$/.test(query)
      ? number === Number(query)
      : words.every((word) => folded(`${name} ${club}`).includes(word)),
  );
}
