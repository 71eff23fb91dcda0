/** The store's deals (internal/app/store.go) in the browser's database. */
import { type Deal, database, type Writing } from "./database";

type Key = Pick<Deal, "Owner" | "ID" | "At">;

export interface DealChanges {
  Deals: Deal[] | null;
  Grades: (Key & Pick<Deal, "Grades" | "Mistakes">)[] | null;
  Sent: Key[] | null;
}

type Switch = "Played" | "Rated" | "Mistaken" | "Ungraded" | "Unsent" | "WithRemoved" | "WithoutGames";

interface Query extends Pick<Deal, "Owner" | "ID" | "Round" | "Evening" | "Kind" | "Role">, Record<Switch, boolean> {
  BeforeAt: number;
  BeforeID: string;
  Limit: number;
  Games: string[] | null;
}

export async function saveDeals(tx: Writing, changes: DealChanges): Promise<void> {
  const store = tx.objectStore("deals");
  const put = ({ UngradedAt: _ungraded, UnsentAt: _unsent, ...deal }: Deal) =>
    store.put({
      ...deal,
      ...(!deal.Grades && deal.Origin !== "removed" && { UngradedAt: deal.At }),
      ...(!deal.Sent && { UnsentAt: deal.At }),
    });
  async function change({ Owner, ID, At }: Key, fields: Partial<Deal>) {
    const deal = await store.get([Owner, ID]);
    if (deal && (At === 0 || At === deal.At)) await put({ ...deal, ...fields });
  }
  for (const deal of changes.Deals ?? []) {
    const known = await store.get([deal.Owner, deal.ID]);
    if (!known || (known.Origin && deal.Origin && known.At < deal.At)) await put(deal);
  }
  for (const { Grades, Mistakes, ...key } of changes.Grades ?? []) await change(key, { Grades, Mistakes });
  for (const key of changes.Sent ?? []) await change(key, { Sent: true });
}

function matches(deal: Deal, q: Query): boolean {
  return (
    (["Round", "Evening", "Kind", "Role"] as const).every((field) => !q[field] || q[field] === deal[field]) &&
    deal.Owner === q.Owner &&
    (!q.Games || q.Games.includes(deal.Game ?? "")) &&
    (!q.Played || !deal.Origin) &&
    (!q.Rated || (!!deal.Grades && !deal.Practice && !deal.Assisted)) &&
    (!q.Mistaken || deal.Mistakes > 0) &&
    (!q.Ungraded || !deal.Grades) &&
    (!q.Unsent || !deal.Sent) &&
    (q.WithRemoved || deal.Origin !== "removed")
  );
}

/** An array sorts after any number. */
const allOf = (owner: string, before: unknown[] = [[]]) => IDBKeyRange.bound([owner], [owner, ...before], false, true);

export async function deals(q: Query): Promise<Deal[]> {
  const { store } = (await database()).transaction("deals");
  const limit = q.Limit || Number.POSITIVE_INFINITY;
  let found: Deal[] = [];
  if (q.ID || (q.Round && !q.BeforeID)) {
    const few = await (q.ID ? store.getAll([q.Owner, q.ID]) : store.index("round").getAll(q.Round));
    found = few.filter((deal) => matches(deal, q)).reverse();
    found = found.sort((a, b) => b.At - a.At).slice(0, limit);
  } else {
    const index = store.index(q.Ungraded ? "ungraded" : q.Unsent ? "unsent" : "time");
    let cursor = await index.openCursor(allOf(q.Owner, q.BeforeID ? [q.BeforeAt, q.BeforeID] : undefined), "prev");
    for (; cursor && found.length < limit; cursor = await cursor.continue()) {
      if (matches(cursor.value, q)) found.push(cursor.value);
    }
  }
  return q.WithoutGames ? found.map((deal) => ({ ...deal, Game: null })) : found;
}

export async function countDeals(owner: string) {
  const { store } = (await database()).transaction("deals");
  const count = (index: "time" | "ungraded") => store.index(index).count(allOf(owner));
  const [All, Ungraded] = await Promise.all([count("time"), count("ungraded")]);
  return { All, Ungraded };
}
