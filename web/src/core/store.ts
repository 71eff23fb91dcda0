/** The application's store (internal/app/store.go) in the browser's database. */
import { database, type Entry, entriesFrom, type Name, type Schema, type Writing, write } from "./database";
import { countDeals, type DealChanges, deals, saveDeals } from "./deals";

interface Cursor {
  Log: string;
  Seq: number;
}

interface Entries {
  Log: string;
  Entries: Entry[];
}

type Records<N extends Name> = Schema[N]["value"][] | null;

interface Commit extends DealChanges {
  Appends: Entries[] | null;
  Heads: Record<string, string | null> | null;
  Rewrites: Entries[] | null;
  Truncations: Cursor[] | null;
  Players: Records<"players">;
  Devices: Records<"devices">;
  Rounds: Records<"rounds">;
  Listings: Records<"listings">;
  Documents: Records<"documents">;
  Transfers: { From: string; To: string }[] | null;
  Drops: Record<"Rounds" | "Players" | "Documents", string[] | null>;
}

/** Tells the other tabs of each append. */
const tabs = new BroadcastChannel("schafkopf-appends");

export function listen(appended: (log: string, seq: number) => void): void {
  tabs.addEventListener("message", ({ data }: MessageEvent<Cursor>) => appended(data.Log, data.Seq));
}

async function read(cursors: Cursor[]): Promise<Entry[][]> {
  const events = (await database()).transaction("events").store;
  return Promise.all(
    cursors.map(async ({ Log, Seq }) => {
      const checkpoint = await events.index("checkpoints").openKeyCursor(entriesFrom(Log, Seq), "prev");
      return events.getAll(entriesFrom(Log, checkpoint?.key[1] ?? Seq));
    }),
  );
}

async function follows(tx: Writing, { Log, Entries }: Entries, head?: string | null): Promise<boolean> {
  const last = (await tx.objectStore("events").openCursor(entriesFrom(Log, 0), "prev"))?.value;
  return (last?.Seq ?? 0) + 1 === Entries[0]?.Seq && (!head || head === last?.Body);
}

async function save(tx: Writing, c: Commit): Promise<void> {
  const events = tx.objectStore("events");
  for (const { Log, Entries } of [...(c.Appends ?? []), ...(c.Rewrites ?? [])]) {
    await Promise.all(Entries.map((e) => events.put({ ...e, Log, ...(e.Checkpoint && { CheckpointOf: Log }) })));
  }
  for (const { Log, Seq } of c.Truncations ?? []) await events.delete(IDBKeyRange.bound([Log, 0], [Log, Seq - 1]));
  for (const player of c.Players ?? []) await tx.objectStore("players").put(player);
  for (const device of c.Devices ?? []) await tx.objectStore("devices").put(device);
  for (const round of c.Rounds ?? []) await tx.objectStore("rounds").put(round);
  for (const listing of c.Listings ?? []) await tx.objectStore("listings").put(listing);
  await saveDeals(tx, c);
  for (const document of c.Documents ?? []) await tx.objectStore("documents").put(document);
}

/** Deletes an owner's devices, listings and deals, and gives them to `heir` if there is one. */
async function dispossess(tx: Writing, owner: string, heir?: string): Promise<void> {
  const [devices, listings, deals] = [tx.objectStore("devices"), tx.objectStore("listings"), tx.objectStore("deals")];
  for (const { Key } of await devices.index("player").getAll(owner)) {
    await (heir ? devices.put({ Key, Player: heir }) : devices.delete(Key));
  }
  for (const { Round } of await listings.index("player").getAll(owner)) {
    await listings.delete([owner, Round]);
    if (heir) await listings.put({ Player: heir, Round });
  }
  for (const deal of await deals.index("owner").getAll(owner)) {
    await deals.delete([owner, deal.ID]);
    if (heir) await deals.put({ ...deal, Owner: heir });
  }
}

async function dropRound(tx: Writing, round: string): Promise<void> {
  const [listings, deals] = [tx.objectStore("listings"), tx.objectStore("deals")];
  for (const deal of await deals.index("round").getAll(round)) {
    const owned = await tx.objectStore("players").getKey(deal.Owner);
    await (owned ? deals.put({ ...deal, Round: "" }) : deals.delete([deal.Owner, deal.ID]));
  }
  for (const key of await listings.index("round").getAllKeys(round)) await listings.delete(key);
  await tx.objectStore("rounds").delete(round);
}

/** Resolves to false, with nothing written, if an append does not follow the last entry of its log. */
async function commit(c: Commit): Promise<boolean> {
  const stored = await write(async (tx) => {
    for (const append of c.Appends ?? []) if (!(await follows(tx, append, c.Heads?.[append.Log]))) return false;
    await save(tx, c);
    for (const { From, To } of c.Transfers ?? []) await dispossess(tx, From, To);
    for (const round of c.Drops.Rounds ?? []) await dropRound(tx, round);
    for (const player of c.Drops.Players ?? []) {
      await dispossess(tx, player);
      await tx.objectStore("players").delete(player);
    }
    for (const log of c.Drops.Documents ?? []) await tx.objectStore("documents").delete(log);
    return true;
  });
  for (const { Log, Entries } of (stored && c.Appends) || []) tabs.postMessage({ Log, Seq: Entries.at(-1)?.Seq });
  return stored;
}

async function player(deviceKey: string) {
  const db = await database();
  const device = await db.get("devices", deviceKey);
  return (device && (await db.get("players", device.Player))) ?? {};
}

async function rounds(player: string) {
  const tx = (await database()).transaction(["listings", "rounds"]);
  const listings = await tx.objectStore("listings").index("player").getAll(player);
  const found = await Promise.all(listings.map(({ Round }) => tx.objectStore("rounds").get(Round)));
  return found.flatMap((round) => round ?? []).sort((a, b) => b.ChangedAt - a.ChangedAt);
}

export const store = { read, commit, player, rounds, deals, countDeals };
