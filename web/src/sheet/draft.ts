import { useState } from "preact/hooks";
import { newId } from "./api";
import type { Entry, Line, Table, Traits } from "./protocol";
import { stored } from "./shelf";

/** All that the form holds, also what the chosen kind has no use for. */
export interface Fields extends Omit<Entry, "amounts"> {
  declarers: string[];
  out: string[];
  /** A free row's amounts as typed, in the order of the table's players. */
  typed: string[];
}

/** A row that is being written. */
export interface Draft {
  /** The same for a repeat, and new after each edit. */
  id: string;
  /** The number of the row that it corrects. */
  row?: number;
  /** As it was when the draft began, so that a repeat is the same request even if the first one arrived. */
  table: Table;
  fields: Fields;
  /** It has been edited or sent, so closing the form does not drop it. */
  begun?: boolean;
}

export function newDraft(table: Table, start: Partial<Fields>): Draft {
  const usual = table.kinds.find(({ declarers }) => declarers === 2) ?? table.kinds.find(({ kind }) => kind === "solo");
  const kind = (usual ?? table.kinds[0])?.kind ?? "free";
  return { id: newId(), table, fields: { kind, declarers: [], out: table.out, typed: [], ...start } };
}

export function correction(table: Table, line: Line, row: number): Draft {
  const {
    kind,
    tout,
    declarers = [],
    out = table.out,
    schneider,
    schwarz,
    laufende,
    jungfrauen,
    doublings,
    note,
  } = line;
  const typed = kind === "free" ? table.players.map((name) => String(line.amounts[name] || "")) : [];
  const won = declarers.length > 0 ? Boolean(line.won) : undefined;
  const fields = { kind, tout, declarers, out, won, schneider, schwarz, laufende, jungfrauen, doublings, note, typed };
  return { id: newId(), row, table, fields };
}

export function traitsOf({ table, fields }: Draft): Traits | undefined {
  return table.kinds.find(({ kind }) => kind === fields.kind);
}

/** NaN for what is no whole number. */
export function amountOf(typed = ""): number {
  const [, sign, digits] = typed.trim().match(/^([-−+]?)\s*(\d{0,10})$/) ?? [];
  return Number(digits) * (sign && sign !== "+" ? -1 : 1) || (digits === undefined ? NaN : 0);
}

/** The fields as they count for this kind of game. */
export function gameOf(fields: Fields, traits: Traits) {
  const tout = !traits.plain || Boolean(traits.tout && fields.tout);
  const graded = Boolean(traits.schneider) && !tout;
  return {
    kind: traits.kind,
    tout,
    declarers: fields.declarers.filter((name) => !fields.out.includes(name)).slice(0, traits.declarers),
    won: traits.may_win && traits.may_lose ? fields.won : traits.may_win,
    schneider: graded && Boolean(fields.schneider || fields.schwarz),
    schwarz: graded && Boolean(fields.schwarz),
    laufende: traits.laufende?.find((run) => run === fields.laufende) ?? 0,
    jungfrauen: traits.jungfrauen ? (fields.jungfrauen ?? 0) : 0,
    doublings: Math.min(fields.doublings ?? 0, traits.doublings),
  };
}

export type Gap = "declarer" | "partner" | "loser" | "result" | "out" | "amounts" | "wholeNumbers";

/** The row to send, or what the keeper has yet to say. */
export function entryOf(draft: Draft): Entry | Gap {
  const { table, fields } = draft;
  const { kind, out, note, typed } = fields;
  if (kind === "bock") return { kind, note };
  if (kind === "free") {
    const amounts = table.players.map((name, index) => [name, amountOf(typed[index])] as const);
    if (amounts.some(([, amount]) => Number.isNaN(amount))) return "wholeNumbers";
    return amounts.some(([, amount]) => amount) ? { kind, note, amounts: Object.fromEntries(amounts) } : "amounts";
  }
  if (out.length !== table.out.length) return "out";
  const traits = traitsOf(draft);
  if (!traits) return { kind, out, note };
  const game = gameOf(fields, traits);
  if (game.declarers.length === 0) return traits.jungfrauen ? "loser" : "declarer";
  if (game.declarers.length < traits.declarers) return "partner";
  return game.won === undefined ? "result" : { ...game, out, note };
}

/** A sheet's one draft, which outlasts a reload once it is begun. */
export function useDraft(sheet: string): [Draft | undefined, (draft?: Draft) => void] {
  const key = `draft:${sheet}`;
  const [draft, setDraft] = useState(() => stored<Draft>(key));
  function keep(next?: Draft) {
    if (next?.begun) localStorage.setItem(key, JSON.stringify(next));
    else localStorage.removeItem(key);
    setDraft(next);
  }
  return [draft, keep];
}
