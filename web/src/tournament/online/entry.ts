import { useEffect, useState } from "preact/hooks";
import { call, type Reply } from "../../net/api";
import { requestOnce } from "../../net/repeatable";
import { enrolled } from "../../player/player";
import { navigate } from "../../router";
import type { Entered, TournamentView } from "../../wire";
import { wasLedTo } from "./led";

const retryMs = 2000;

/** `round` is the one that `table` belongs to, and `ahead` how far the server's clock is ahead of the device's. */
type Entry = Entered & { round: number; ahead: number };

/** Who the reader is in an online tournament. It takes him to each of his tables once, as soon as that is drawn. */
export function useEntry(id: string, view: TournamentView | undefined) {
  const [entry, setEntry] = useState<Entry>();
  const path = { tournament: id };
  const round = view?.drawn.length ?? 0;
  const number = entry?.entrant?.number ?? 0;
  const standing = view?.ranking.find((line) => line.number === number);

  function keep(reply: Reply<Entered>) {
    if (!reply.trouble) setEntry({ ...reply.body, round, ahead: reply.body.now - Date.now() });
    return reply.trouble ? reply : undefined;
  }

  useEffect(() => {
    if (!view?.online) return;
    let timer: number;
    let wanted = true;
    async function ask() {
      await enrolled();
      const reply = await call("GET /api/tournaments/{tournament}/entry", { path });
      if (wanted && keep(reply)) timer = setTimeout(ask, retryMs);
    }
    void ask();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [!view?.online, round, standing?.name, standing?.out, view?.online?.free.includes(number)]);

  const drawn = view?.drawn.at(-1)?.tables.find(({ entrants }) => entrants.includes(number));
  const playing = drawn?.stage === "finished" ? undefined : drawn;
  const table = playing && entry?.round === round ? entry.table : undefined;
  useEffect(() => {
    if (table && !wasLedTo(table)) navigate(`/t/${table}`);
  }, [table]);

  return {
    entry,
    /** His table while it plays, with its id if he has the seat. */
    playing,
    table,
    enter: async (name: string) =>
      keep(await requestOnce("POST /api/tournaments/{tournament}/entry", { path, body: { name } })),
    withdraw: async () => keep(await call("DELETE /api/tournaments/{tournament}/entry", { path })),
  };
}
