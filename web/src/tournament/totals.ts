/** Totals on their way from paper to the server. The organiser types on while a table is being saved. */
import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { call, type Reply } from "../net/api";
import { randomId } from "../net/random";
import type { Failure } from "../sheet/sending";
import { sessionStore } from "../storage";
import { money } from "../ui/Amount";
import type { TournamentRound, TournamentTable, TournamentView } from "../wire";
import { asOrganiser } from "./api";
import { parsePoints } from "./facts";
import type { OpenTournament } from "./live";

/** What is typed for one table. */
export interface Draft {
  round: number;
  table: number;
  points: string[];
  /** After how many deals the table broke off; empty if it did not. */
  played: string;
  /** The same for as long as the content is, so that a second attempt counts once. */
  id: string;
  /** That of the tournament as it was when the table was called up. */
  seq: number;
  edited?: boolean;
  sending?: boolean;
  failure?: Failure;
}

export interface Saved {
  table: number;
  /** Absent where the table's own sheet counts again. */
  points?: number[];
  /** What counted before, if the table had finished. */
  was?: number[];
}

/** A new draw gives new sheets, so nothing typed for an earlier one can reach other players. */
const keyOf = ({ sheet = "" }: TournamentTable) => sheet;

const storeKey = (table: TournamentTable) => `totals:${keyOf(table)}`;

/** What was typed before a reload or a visit to another screen. */
function storedDrafts({ drawn }: TournamentView): Partial<Record<string, Draft>> {
  const tables = drawn.flatMap((round) => round.tables);
  return Object.fromEntries(
    tables.map((table) => [keyOf(table), JSON.parse(sessionStore.getItem(storeKey(table)) ?? "null") ?? undefined]),
  );
}

export function useTotals({ id, view, show, refresh }: OpenTournament, round: TournamentRound | undefined) {
  const drafts = useSignal(useMemo(() => storedDrafts(view), []));
  // A new object each time that a table is called up, which is the form's cue to take the focus.
  const called = useSignal<{ key: string } | undefined>(undefined);
  const saved = useSignal<Saved | undefined>(undefined);
  const table = round?.tables.find((table) => keyOf(table) === called.value?.key);

  function put(table: TournamentTable, draft: Draft | undefined) {
    drafts.value = { ...drafts.value, [keyOf(table)]: draft };
    if (draft?.edited) sessionStore.setItem(storeKey(table), JSON.stringify({ ...draft, sending: false }));
    else sessionStore.removeItem(storeKey(table));
  }

  function begin(table: TournamentTable) {
    const kept = drafts.value[keyOf(table)];
    if (round && !kept?.edited && !kept?.sending && !kept?.failure) {
      const { bare } = money(view.rules.currency);
      const done = table.stage === "finished" || table.stage === "disputed";
      put(table, {
        round: round.number,
        table: table.number,
        points: table.points.map((points) => (done ? bare(points) : "")),
        played: table.typed && table.played < table.due ? `${table.played}` : "",
        id: randomId(),
        seq: view.seq,
      });
    }
    called.value = { key: keyOf(table) };
  }

  function edit(table: TournamentTable, change: Partial<Draft>) {
    const draft = drafts.value[keyOf(table)];
    if (draft && !draft.sending) put(table, { ...draft, ...change, id: randomId(), edited: true });
  }

  function close(table: TournamentTable) {
    put(table, undefined);
    if (called.value?.key === keyOf(table)) called.value = undefined;
  }

  async function send(table: TournamentTable, draft: Draft, result: Saved, ask: () => Promise<Reply<TournamentView>>) {
    if (draft.sending) return;
    saved.value = undefined;
    put(table, { ...draft, sending: true, failure: undefined });
    const reply = await ask();
    if (!reply.trouble) {
      show(reply.body);
      saved.value = result;
      return close(table);
    }
    // The form then shows what the other organiser, or the table's phone, has written.
    const seen = reply.trouble === "stale" ? await refresh() : undefined;
    put(table, { ...draft, failure: reply, seq: reply.code === "stale" && seen ? seen.seq : draft.seq });
  }

  const partsFor = (draft: Draft) => asOrganiser(id, { round: draft.round, table: draft.table });

  /** Sends the totals, and returns -1; or else the seat of the first that is no number. */
  function save(table: TournamentTable, overruling = false): number {
    const draft = drafts.value[keyOf(table)];
    if (!draft) return 0;
    const parsed = table.entrants.map((_, seat) => parsePoints(draft.points[seat] ?? "", view));
    const points = parsed.filter((total) => total !== undefined);
    if (points.length < parsed.length) {
      put(table, { ...draft, failure: { trouble: "refused", code: "no_number" } });
      return parsed.indexOf(undefined);
    }
    const body = {
      id: overruling ? randomId() : draft.id,
      seq: draft.seq,
      points,
      played: draft.played ? Number(draft.played) : undefined,
      overrules: overruling ? table.sheet_points : undefined,
    };
    const was = table.stage === "finished" && `${table.points}` !== `${points}` ? table.points : undefined;
    send(table, draft, { table: table.number, points, was }, () =>
      call("PUT /api/tournaments/{tournament}/rounds/{round}/tables/{table}/totals", { ...partsFor(draft), body }),
    );
    return -1;
  }

  function remove(table: TournamentTable) {
    const draft = drafts.value[keyOf(table)];
    if (!draft) return;
    send(table, draft, { table: table.number, was: table.points }, () =>
      call("DELETE /api/tournaments/{tournament}/rounds/{round}/tables/{table}/totals", {
        ...partsFor(draft),
        query: { seq: draft.seq },
      }),
    );
  }

  /** The round's other tables whose totals were refused, or begun and left. */
  const unsaved = (round?.tables ?? []).filter((other) => {
    const draft = drafts.value[keyOf(other)];
    return other !== table && draft && !draft.sending && (draft.failure || draft.edited);
  });

  const draft = table && drafts.value[keyOf(table)];
  return { table, draft, called: called.value, saved: saved.value, unsaved, begin, edit, close, save, remove };
}

export type Totals = ReturnType<typeof useTotals>;
