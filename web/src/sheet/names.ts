import { language, texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import type { Entry, Line, Sheet, SheetEvening, Suit } from "../wire";

/** Only a host can be nameless. `own` is the reader's name, if the reader has a place at the table. */
export function shownName(name: string, own: string | undefined): string {
  return name || (own === "" ? texts().words.you : texts().sheet.host);
}

/** The server adds this to the name of a bot that a person has too. */
const botSuffix = / \(Bot\)(?=( \d+)?$)/;

/** A column's name, which says so if it is a bot's. */
export function columnName(name: string, own: string | undefined, bots: string[] = []): string {
  return bots.includes(name) ? texts().sheet.bot(name.replace(botSuffix, "")) : shownName(name, own);
}

export function peopleOf({ names, bots }: Sheet): string[] {
  return names.filter((name) => !bots.includes(name));
}

/** Letter case makes no other person. */
export function sameName(a: string, b: string): boolean {
  const plain = (name: string) => name.trim().normalize().toLowerCase();
  return plain(a) === plain(b);
}

/** A name as the sheet spells it. */
export function spelling({ names }: Sheet, name: string | undefined): string | undefined {
  return names.find((known) => name !== undefined && sameName(known, name)) ?? name;
}

export function rowName({ kind, tout, suit, contract }: Pick<Line, "kind" | "tout" | "suit" | "contract">): string {
  if (kind === "pass") return texts().result.allPassed;
  if (kind === "bock" || kind === "free") return texts().sheet[kind];
  return contractName(contract ?? { kind, tout, suit: suit as Suit | undefined });
}

/** Such as "Solo, Anna". */
export function rowSummary(line: Omit<Entry, "points">, bots: string[]): string {
  return [rowName(line), line.declarers?.map((name) => columnName(name, undefined, bots)).join(" & ")]
    .filter(Boolean)
    .join(", ");
}

export function dateOf(at: number): string {
  return new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
}

export function eveningName({ number, at, online }: SheetEvening): string {
  const t = texts().sheet;
  return [t.evening(number), dateOf(at), ...(online ? [t.online] : [])].join(" · ");
}
