import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { call } from "../net/api";
import { useSending } from "../sheet/sending";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { Entrant, EntrantForm } from "../wire";
import { asOrganiser } from "./api";
import { EntrantDialog } from "./EntrantDialog";
import { matching, notesOn, pointsIn } from "./facts";
import { ListField, useList } from "./ListField";
import type { OpenTournament } from "./live";
import { Field, Form, Refusal, Submit } from "./parts";
import { useWrite } from "./write";

function Latecomers({ open, onDone }: { open: OpenTournament; onDone: () => void }) {
  const t = texts().tournament;
  const list = useList();
  const [table, setTable] = useState(0);
  const last = open.view.drawn.at(-1);
  const waiting = last?.tables.filter(({ stage }) => stage === "waiting" && !open.view.online) ?? [];
  const { write, sending, failure } = useWrite(open, onDone);
  const reading = useSending<EntrantForm[]>((entrants) =>
    write({ entrants, table }, (body) =>
      call("POST /api/tournaments/{tournament}/entrants", { ...asOrganiser(open.id), body }),
    ),
  );
  return (
    <Form onSubmit={() => reading.send(list.settled)}>
      <ListField list={list} />
      {last && (
        <label class="tournament-field">
          {t.latecomersPlay}
          <select
            class="sheet-input"
            name="at"
            value={table}
            onChange={(event) => setTable(+event.currentTarget.value)}
          >
            <option value={0}>{t.fromNextDraw}</option>
            {waiting.map(({ number, players, left = [] }) => (
              <option key={number} value={number}>
                {t.atTable(number, players.length - left.length)}
              </option>
            ))}
          </select>
        </label>
      )}
      {table > 0 && <p class="choice-note">{t.printAgain}</p>}
      <Refusal failure={failure} />
      {!list.reply?.trouble && <Refusal failure={reading.failure} />}
      <Submit sending={sending || reading.sending}>{t.add}</Submit>
    </Form>
  );
}

/** The field, and the way to latecomers, substitutes, dropouts and penalties. */
export function Entrants({ open }: { open: OpenTournament }) {
  const t = texts().tournament;
  const { view } = open;
  const { entrants = [], penalties = [] } = view;
  const [query, setQuery] = useState("");
  const [adding, setAdding] = useState(false);
  const [picked, setPicked] = useState<number>();
  const found = matching(entrants, query);
  const entrant = entrants.find(({ number }) => number === picked);

  function about(entrant: Entrant): string {
    const table = view.drawn.at(-1)?.tables.find((table) => table.entrants.includes(entrant.number));
    const fines = penalties.filter((penalty) => penalty.entrant === entrant.number);
    const fined = fines.map(({ points }) => `${t.penalty} ${pointsIn(view)(-points)}`);
    return [entrant.club, table && t.table(table.number), ...notesOn(entrant), ...fined].filter(Boolean).join(" · ");
  }

  return (
    <>
      <div class="desk-search">
        <Form onSubmit={() => found.length === 1 && setPicked(found[0]?.number)}>
          <Field label={t.findEntrant} name="search" value={query} onText={setQuery} />
        </Form>
        <button type="button" class="button" data-add-entrants onClick={() => setAdding(true)}>
          {t.addEntrants}
        </button>
      </div>
      <p class="choice-note" role="status">
        {found.length === 0 && query
          ? t.nobodyFound
          : `${t.entrantCount(entrants.filter(({ out }) => !out).length)}. ${t.entrantsAdvice}`}
      </p>
      <div class="entrant-rows">
        {found.map((entrant) => (
          <button key={entrant.number} type="button" data-entrant onClick={() => setPicked(entrant.number)}>
            <i>{entrant.number}</i>
            <span>
              <b>{entrant.out ? <s>{entrant.name}</s> : entrant.name}</b> <small>{about(entrant)}</small>
            </span>
            <Icon name="forward" />
          </button>
        ))}
      </div>
      {adding && (
        <Dialog title={t.addEntrants} onClose={() => setAdding(false)}>
          <Latecomers open={open} onDone={() => setAdding(false)} />
        </Dialog>
      )}
      {entrant && <EntrantDialog open={open} entrant={entrant} onClose={() => setPicked(undefined)} />}
    </>
  );
}
