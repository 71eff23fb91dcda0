/** The score sheet's JSON; docs/sheet.md describes the routes. */
import type { Contract, Kind, PriceItem, Rules } from "../protocol";

export type RowKind = Kind | "pass" | "bock" | "free";

/** What the keeper says of a row. */
export interface Entry {
  kind: RowKind;
  tout?: boolean;
  /** In a Ramsch, the player with the most points. */
  declarers?: string[];
  out?: string[];
  won?: boolean;
  schneider?: boolean;
  schwarz?: boolean;
  laufende?: number;
  jungfrauen?: number;
  doublings?: number;
  note?: string;
  amounts?: Record<string, number>;
}

/** A priced row, entered or played online. */
export interface Line extends Entry {
  /** Names an entered row for good. */
  number?: number;
  amounts: Record<string, number>;
  price?: PriceItem[];
  /** The pot's change. */
  stock?: number;
  /** Only an online table knows these two. */
  deal?: number;
  contract?: Contract;
}

export interface Balance {
  totals: Record<string, number>;
  /** Who owes whom. What is left in the Stock goes back in equal shares. */
  payments: { from: string; to: string; amount: number }[];
}

export interface Evening extends Balance {
  /** Counts from 1. */
  number: number;
  /** Milliseconds since 1970. */
  at: number;
  /** Its number at the online table. */
  online?: number;
  count: number;
}

/** What a row about one kind of game may hold. */
export interface Traits {
  kind: Kind;
  plain: boolean;
  tout?: boolean;
  declarers: number;
  may_win: boolean;
  may_lose: boolean;
  schneider?: boolean;
  jungfrauen?: boolean;
  /** The lengths of run that are paid. */
  laufende?: number[];
  doublings: number;
}

/** What a row meets. */
export interface Table {
  rules: Rules;
  kinds: Traits[];
  may_pass: boolean;
  /** Clockwise. */
  players: string[];
  dealer: string;
  out: string[];
  stock: number;
  /** For each round of Bock, the games that it still doubles. */
  bocks: number[];
  new_evening?: boolean;
}

export interface Sheet extends Balance {
  seq: number;
  version: string;
  /** In the order of their coming. */
  names: string[];
  /** Oldest first. */
  evenings: Evening[];
  /** Of the evening that was asked for. */
  rows: Line[];
  /** By name, and then by the bid declared, "ramsch" or "defence". */
  records: Record<string, Record<string, { games: number; won: number; amount: number }>>;
  /** Absent where the round has only played online. */
  next?: Table;
  /** What an undo would take back. */
  undo?: "row" | "correction" | "deletion" | "seating";
  /** The round has an online table. */
  online: boolean;
}
