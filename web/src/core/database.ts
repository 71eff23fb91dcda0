/**
 * The browser's database. Its records are the JSON of those in internal/app/store.go, and are a stored format.
 * What they hold (`Body`, `Summary`, `Game`, `Grades`) is base64, and only the core reads it.
 */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from "idb";

export interface Entry {
  Seq: number;
  Checkpoint: boolean;
  Body: string;
}

export interface Deal {
  Owner: string;
  ID: string;
  Round: string;
  At: number;
  Game: string | null;
  Practice: boolean;
  Assisted: boolean;
  Evening: number;
  Origin: "" | "imported" | "removed";
  Kind: string;
  Role: string;
  Grades: string | null;
  Mistakes: number;
  Sent: boolean;
  /** These repeat `At` while there is that work to do, so that an index holds only such deals. */
  UngradedAt?: number;
  UnsentAt?: number;
}

export interface Schema extends DBSchema {
  /** `CheckpointOf` repeats the log in checkpoints alone, so that an index holds only those. */
  events: {
    key: [string, number];
    value: Entry & { Log: string; CheckpointOf?: string };
    indexes: { checkpoints: [string, number] };
  };
  players: { key: string; value: { ID: string; SeenAt: number } };
  devices: { key: string; value: { Key: string; Player: string }; indexes: { player: string } };
  rounds: { key: string; value: { ID: string; ChangedAt: number; Summary: string } };
  listings: {
    key: [string, string];
    value: { Player: string; Round: string };
    indexes: { player: string; round: string };
  };
  deals: {
    key: [string, string];
    value: Deal;
    indexes: { owner: string; round: string } & Record<"time" | "ungraded" | "unsent", [string, number, string]>;
  };
  documents: { key: string; value: { Log: string; ChangedAt: number } };
}

export type Name = StoreNames<Schema>;
export type Writing = IDBPTransaction<Schema, Name[], "readwrite">;

export const names: Name[] = ["events", "players", "devices", "rounds", "listings", "deals", "documents"];

export const entriesFrom = (log: string, seq: number) => IDBKeyRange.bound([log, seq], [log, Number.POSITIVE_INFINITY]);

/** Each step brings the database from the version of its index to the next. A released one never changes. */
const migrations: ((db: IDBPDatabase<Schema>, tx: IDBPTransaction<Schema, Name[], "versionchange">) => void)[] = [
  (db) => {
    db.createObjectStore("events", { keyPath: ["Log", "Seq"] }).createIndex("checkpoints", ["CheckpointOf", "Seq"]);
    db.createObjectStore("players", { keyPath: "ID" });
    db.createObjectStore("devices", { keyPath: "Key" }).createIndex("player", "Player");
    db.createObjectStore("rounds", { keyPath: "ID" });
    const listings = db.createObjectStore("listings", { keyPath: ["Player", "Round"] });
    listings.createIndex("player", "Player");
    listings.createIndex("round", "Round");
    const deals = db.createObjectStore("deals", { keyPath: ["Owner", "ID"] });
    deals.createIndex("owner", "Owner");
    deals.createIndex("round", "Round");
    db.createObjectStore("documents", { keyPath: "Log" });
  },
  (_db, tx) => {
    const deals = tx.objectStore("deals");
    deals.createIndex("time", ["Owner", "At", "ID"]);
    deals.createIndex("ungraded", ["Owner", "UngradedAt", "ID"]);
    deals.createIndex("unsent", ["Owner", "UnsentAt", "ID"]);
  },
];

let opened: Promise<IDBPDatabase<Schema>> | undefined;

/** A connection that was lost, as Safari loses them in the background, is opened again at the next use. */
export function database(): Promise<IDBPDatabase<Schema>> {
  const forget = () => {
    opened = undefined;
  };
  opened ??= openDB<Schema>("schafkopf", migrations.length, {
    upgrade(db, from, _to, tx) {
      for (const migrate of migrations.slice(from)) migrate(db, tx);
    },
    // A newer version in another tab must not wait for this one, which then can write no more.
    blocking(_from, _to, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** Writes all or nothing, and resolves once that is on disk. */
export async function write<T>(work: (tx: Writing) => Promise<T>): Promise<T> {
  const tx = (await database()).transaction(names, "readwrite", { durability: "strict" });
  const result = work(tx).catch((error) => {
    // A request that fails aborts the transaction by itself, but an exception between requests does not.
    if (!tx.error) tx.abort();
    throw error;
  });
  return (await Promise.all([result, tx.done]))[0];
}
