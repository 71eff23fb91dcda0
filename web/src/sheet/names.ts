import { language, texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import type { Evening, Line, Sheet } from "./protocol";

/** Only a host can be nameless. `own` is the reader's name, if the reader has a place at the table. */
export function shownName(name: string, own: string | undefined): string {
  return name || (own === "" ? texts().words.you : texts().sheet.host);
}

/** A name as the sheet spells it, where letter case makes no other person. */
export function spelling({ names }: Sheet, name: string | undefined): string | undefined {
  return names.find((known) => known.toLowerCase() === name?.toLowerCase()) ?? name;
}

export function rowName({ kind, tout, contract }: Pick<Line, "kind" | "tout" | "contract">): string {
  if (kind === "pass") return texts().result.allPassed;
  if (kind === "bock" || kind === "free") return texts().sheet[kind];
  return contractName(contract ?? { kind, tout });
}

/** Such as "Solo, Anna". */
export function rowSummary(line: Line): string {
  return [rowName(line), line.declarers?.join(" & ")].filter(Boolean).join(", ");
}

export function dateOf(at: number): string {
  return new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" });
}

export function eveningName({ number, at, online }: Evening): string {
  const t = texts().sheet;
  return [t.evening(number), dateOf(at), ...(online ? [t.online] : [])].join(" · ");
}
