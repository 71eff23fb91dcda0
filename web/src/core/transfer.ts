/** Takes the core's records out of the browser's database, and adds those of another device to it. */
import { database, entriesFrom, type Name, names, type Schema, type Writing, write } from "./database";

export type Dump = { [N in Name]: Schema[N]["value"][] };

type Event = Schema["events"]["value"];

/** All records, as they are at one moment. */
export async function dump(): Promise<Dump> {
  const tx = (await database()).transaction(names);
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await tx.objectStore(name).getAll()])));
}

export async function clear(): Promise<void> {
  await write((tx) => Promise.all(names.map((name) => tx.objectStore(name).clear())));
}

/** A round has two logs, its table's and its ledger's, which only make sense together. */
const roundOf = ({ Log }: Event) => Log.replace(/^round:/, "");

/** Whether the given events continue those that are stored, are all among them, or tell another story. */
async function compare(tx: Writing, given: Event[]): Promise<"newer" | "known" | "diverged"> {
  const events = tx.objectStore("events");
  const stored = await Promise.all(given.map(({ Log, Seq }) => events.get([Log, Seq])));
  if (stored.some((event, i) => event && event.Body !== given[i]?.Body)) return "diverged";
  // A sheet's copy drops its entries when it begins anew, so two of them can differ without sharing a seq.
  const log = given[0]?.Log ?? "";
  if (!stored.some(Boolean) && (await events.count(entriesFrom(log, 0)))) return "diverged";
  return stored.includes(undefined) ? "newer" : "known";
}

/**
 * Adds what is missing here, all or nothing, and overwrites nothing but the summary of a round that goes further there.
 * Resolves to the ids of the rounds, and the names of other logs, that were continued on both devices, which stay as they are here.
 */
export function restore(records: Dump): Promise<string[]> {
  const byRound = new Map<string, Event[]>();
  for (const event of records.events) {
    const events = byRound.get(roundOf(event)) ?? [];
    byRound.set(roundOf(event), events);
    events.push(event);
  }
  const summaries = new Map(records.rounds.map((round) => [round.ID, round]));
  return write(async (tx) => {
    const diverged: string[] = [];
    for (const [round, events] of byRound) {
      const relation = await compare(tx, events);
      const summary = summaries.get(round);
      if (relation === "diverged") diverged.push(round);
      if (relation !== "newer") continue;
      await Promise.all(events.map((event) => tx.objectStore("events").put(event)));
      if (summary) await tx.objectStore("rounds").put(summary);
    }
    for (const name of names.filter((name) => name !== "events")) await addMissing(tx, name, records[name] ?? []);
    return diverged;
  });
}

async function addMissing<N extends Name>(tx: Writing, name: N, records: Schema[N]["value"][]): Promise<void> {
  const store = tx.objectStore(name);
  const keyOf = (record: object) => {
    const parts = [store.keyPath].flat().map((field) => Reflect.get(record, field as string));
    return Array.isArray(store.keyPath) ? parts : parts[0];
  };
  await Promise.all(records.map(async (record) => (await store.count(keyOf(record))) || store.add(record)));
}
