import { useState } from "preact/hooks";
import { localStore } from "../storage";
import { money, parseMoney } from "../ui/Amount";
import type { Entry, Line, RealTable, RowKind, RowRequest, Sheet, Traits } from "../wire";
import { newId } from "./api";
import { stored } from "./shelf";

/** All that the form holds, also what the chosen kind has no use for. */
export interface Fields extends Omit<Entry, "amounts" | "points"> {
  declarers: string[];
  out: string[];
  /** A free row's amounts as typed, in the order of the table's players. */
  typed: string[];
  /** The card points as typed. The ledger then tells the result. */
  points?: string;
  /** Without it a new row comes next, and a corrected one stays. */
  place?: Place;
}

/** In an evening: before the row of that number, or at the end. */
export interface Place {
  evening: number;
  before?: number;
}

/** A row that is being written. */
export interface Draft {
  /** Lets the server take the row once, however often it is sent. */
  id: string;
  /** The number of the row that it corrects. */
  row?: number;
  /** That of the sheet on which it was begun. Drafts of earlier releases have none. */
  seq?: number;
  /** The time of that sheet's newest row, since an online deal has no number to compare with the seq. */
  newestAt?: number;
  /** The wording of the row that it corrects, on that sheet. */
  was?: string;
  /** The server has refused it for a change since then. */
  stale?: boolean;
  /** The row that it corrects has its amounts from a file. */
  imported?: boolean;
  table: RealTable;
  fields: Fields;
  /** It has been edited or sent, so closing the form does not drop it. */
  begun?: boolean;
  /** It may be on the sheet already, so it keeps its table although the next deal meets another. */
  sent?: boolean;
  /** What was sent is the deletion of its row. */
  deleting?: boolean;
  /** What was sent had not arrived when the server was asked, but may yet. */
  missing?: boolean;
}

function usualKind({ kinds }: RealTable): RowKind {
  return (
    (kinds.find(({ declarers }) => declarers === 2) ?? kinds.findLast(({ points }) => points) ?? kinds[0])?.kind ??
    "free"
  );
}

function baseOf({ seq, rows }: Sheet) {
  return { seq, newestAt: rows.reduce((newest, { at }) => Math.max(newest, at), 0) };
}

export function newDraft(sheet: Sheet, table: RealTable, start: Partial<Fields>): Draft {
  const fields = { kind: usualKind(table), declarers: [], out: table.out, typed: [], ...start };
  return { id: newId(), ...baseOf(sheet), table, fields };
}

/** The rows that have come since a new row was begun. */
export function rowsSince({ seq = Infinity, newestAt = Infinity }: Draft, { rows }: Sheet): Line[] {
  return rows.filter(({ number, at }) => (number ? number > seq : at > newestAt));
}

/** What was said of a row, without what follows from the rows before it. */
export function wordingOf({ at: _at, price: _price, stock: _stock, amounts, ...said }: Line): string {
  return JSON.stringify([said, said.kind === "free" && amounts]);
}

/** The draft once its writer has seen those rows of that sheet. The correction of a row that is gone becomes a new row. */
export function rebased(draft: Draft, sheet: Sheet, [line]: Line[]): Draft {
  const corrects = draft.row && line ? { was: wordingOf(line) } : { row: undefined, was: undefined };
  return { ...draft, ...baseOf(sheet), ...corrects, begun: true, stale: false };
}

export function correction(table: RealTable, line: Line, row: number, seq: number): Draft {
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
  const { bare } = money(table.rules.currency);
  const typed = table.players
    .map((name) => line.amounts[name])
    .map((amount) => (amount && (kind === "free" || line.imported) ? bare(amount) : ""));
  const won = declarers.length > 0 ? Boolean(line.won) : undefined;
  const fields = { kind, tout, declarers, out, won, schneider, schwarz, laufende, jungfrauen, doublings, note, typed };
  const further = { suit: line.suit, muss: line.muss, draw: line.draw, points: line.points?.toString() };
  return {
    id: newId(),
    row,
    seq,
    was: wordingOf(line),
    imported: line.imported,
    table,
    fields: { ...fields, ...further },
  };
}

/** A new row keeps its id, so that two versions of it cannot both be added. A correction just replaces the last. */
export function edited(draft: Draft, change: Partial<Fields>): Draft {
  return {
    ...draft,
    id: draft.row ? newId() : draft.id,
    begun: true,
    deleting: false,
    fields: { ...draft.fields, ...change },
  };
}

function sameNames(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((name) => b.includes(name));
}

/** The keeper's own choice stays. Where only the turn has moved on, nobody can tell which deal his row is, so he is asked. */
function outAt(table: RealTable, { table: before, fields: { out } }: Draft): string[] {
  if (!sameNames(out, before.out)) return out.filter((name) => table.players.includes(name)).slice(0, table.out.length);
  return sameNames(table.players, before.players) && !sameNames(table.out, out) ? [] : table.out;
}

/** A new row as it meets the table now, which another pen may have changed. */
function caughtUp(draft: Draft, table: RealTable): Draft {
  return draft.row || draft.sent || draft.fields.place ? draft : seatedAt(draft, table);
}

/** The draft in another place, with the table that it meets there. A row that is moved keeps those who sat out. */
export function placed(draft: Draft, place: Place | undefined, table: RealTable): Draft {
  const seated = seatedAt(draft, table);
  const out = draft.row ? draft.fields.out.filter((name) => table.players.includes(name)) : seated.fields.out;
  return edited(seated, { place, out: out.slice(0, table.out.length) });
}

function seatedAt(draft: Draft, table: RealTable): Draft {
  if (JSON.stringify(draft.table) === JSON.stringify(table)) return draft;
  const { fields } = draft;
  const dropped = traitsOf(draft) && !traitsOf({ ...draft, table });
  const kept = {
    ...fields,
    kind: dropped ? usualKind(table) : fields.kind,
    out: outAt(table, draft),
    declarers: fields.declarers.filter((name) => table.players.includes(name)),
    typed: table.players.map((name) => fields.typed[draft.table.players.indexOf(name)] ?? ""),
  };
  return { ...draft, table, fields: kept };
}

export function traitsOf({ table, fields }: Draft): Traits | undefined {
  return table.kinds.find(({ kind }) => kind === fields.kind);
}

/** NaN for what is no amount. A sign alone is how typing begins. */
export function amountOf(typed = "", currency?: string): number {
  return /^\s*[-−+]?\s*$/.test(typed) ? 0 : (parseMoney(typed, currency) ?? NaN);
}

/** A game for two that comes about when all pass has no declarer, only a side from which it is seen. */
export function isUnnamedPair({ rules }: RealTable, { kind, declarers }: Traits): boolean {
  return declarers === 2 && kind === rules.all_pass;
}

/** The fields as they count for this kind of game. */
export function gameOf(fields: Fields, traits: Traits) {
  const tout = !traits.plain || Boolean(traits.tout && fields.tout);
  const graded = Boolean(traits.schneider) && !tout;
  const counted = traits.points && !tout && fields.points?.trim();
  const draw = (!counted && traits.draw && fields.draw) || undefined;
  const won = traits.may_win && traits.may_lose ? fields.won : traits.may_win;
  return {
    kind: traits.kind,
    tout,
    suit: traits.herz_solo ? fields.suit : undefined,
    points: counted ? (/^\d+$/.test(counted) ? Number(counted) : NaN) : undefined,
    muss: (counted && traits.muss && fields.muss) || undefined,
    draw,
    declarers: fields.declarers.filter((name) => !fields.out.includes(name)).slice(0, traits.declarers),
    won: counted ? undefined : !draw && won,
    schneider: counted ? undefined : graded && !draw && Boolean(fields.schneider || fields.schwarz),
    schwarz: graded && !draw && Boolean(fields.schwarz),
    laufende: traits.laufende?.find((run) => run === fields.laufende) ?? 0,
    jungfrauen: traits.jungfrauen ? (fields.jungfrauen ?? 0) : 0,
    doublings: Math.min(fields.doublings ?? 0, traits.doublings),
  };
}

export type Gap =
  | "declarer"
  | "partner"
  | "loser"
  | "result"
  | "out"
  | "amounts"
  | "wholeNumbers"
  | "tooLarge"
  | "longNote"
  | "money"
  | "points"
  | "side";

export const largestAmount = 1e9;
const longestNote = 100;

/** The row to send, or what the keeper has yet to say. */
export function entryOf(draft: Draft): RowRequest | Gap {
  const entry = contentOf(draft);
  const { place } = draft.fields;
  if (typeof entry === "string" || !place) return entry;
  return place.before ? { ...entry, before: place.before } : { ...entry, evening: place.evening };
}

function contentOf(draft: Draft): Entry | Gap {
  const { table, fields } = draft;
  const { kind, out, note, typed } = fields;
  if ([...(note ?? "")].length > longestNote) return "longNote";
  if (kind === "bock") return { kind, note };
  if (kind === "free") {
    const amounts = table.players.map((name, index) => [name, amountOf(typed[index], table.rules.currency)] as const);
    if (amounts.some(([, amount]) => Number.isNaN(amount))) return table.rules.currency ? "money" : "wholeNumbers";
    if (amounts.some(([, amount]) => Math.abs(amount) > largestAmount)) return "tooLarge";
    return amounts.some(([, amount]) => amount) ? { kind, note, amounts: Object.fromEntries(amounts) } : "amounts";
  }
  if (out.length !== table.out.length) return "out";
  const traits = traitsOf(draft);
  if (!traits) return { kind, out, note };
  const game = gameOf(fields, traits);
  if (game.declarers.length < traits.declarers && isUnnamedPair(table, traits)) return "side";
  if (game.declarers.length === 0) return traits.jungfrauen ? "loser" : "declarer";
  if (game.declarers.length < traits.declarers) return "partner";
  if (Number.isNaN(game.points)) return "points";
  return game.won === undefined && game.points === undefined ? "result" : { ...game, out, note };
}

/** A sheet's one draft, which outlasts a reload once it is begun. */
export function useDraft(sheet: string, table: RealTable): [Draft | undefined, (draft?: Draft) => void] {
  const key = `draft:${sheet}`;
  const [draft, setDraft] = useState(() => stored<Draft>(key));
  function keep(next?: Draft) {
    if (next?.begun) localStore.setItem(key, JSON.stringify(next));
    else localStore.removeItem(key);
    setDraft(next);
  }
  return [draft && caughtUp(draft, table), keep];
}
