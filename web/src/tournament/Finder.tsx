import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Icon } from "../ui/Icon";
import type { TournamentStanding, TournamentView } from "../wire";
import { hasResults, matching, notesOn, pointsIn, seatsByName } from "./facts";
import { Field, Form } from "./parts";

const mostShown = 6;

function Own({ view, own, onForget }: { view: TournamentView; own: TournamentStanding; onForget: () => void }) {
  const t = texts().tournament;
  const points = pointsIn(view);
  const round = view.final ? undefined : view.drawn.at(-1);
  const seats = round ? seatsByName(round) : [];
  const seat = seats.find(({ number }) => number === own.number);
  const others = seats.filter((other) => other.table === seat?.table && other !== seat).sort((a, b) => a.seat - b.seat);
  const scores = own.rounds.flatMap(({ table, points: scored }, index) =>
    table && view.drawn[index]?.tables[table - 1]?.stage !== "waiting"
      ? `${t.round(index + 1)}: ${points(scored)}`
      : [],
  );
  return (
    <section class="own-standing" aria-label={own.name} data-own>
      <h2>
        {own.name} <small>{[t.startNumber(own.number), ...notesOn(own)].join(" · ")}</small>
      </h2>
      <button type="button" class="icon-button" aria-label={t.notMe} title={t.notMe} onClick={onForget}>
        <Icon name="close" />
      </button>
      <div aria-live="polite">
        {round && seat && (
          <p>
            <b>{t.table(seat.table)}</b> {t.round(round.number)} · {t.seat(seat.seat)}
          </p>
        )}
        {hasResults(view) && (
          <p>
            <b>{t.placeNumber(own.place)}</b> {t.pointCount(points(own.points))}
          </p>
        )}
      </div>
      {!view.final && !own.out && <p>{seat ? t.with(others.map(({ name }) => name).join(" · ")) : t.noSeat}</p>}
      <p>{[...scores, ...(own.penalty ? [`${t.penalty}: ${points(-own.penalty)}`] : [])].join(" · ")}</p>
    </section>
  );
}

interface Props {
  view: TournamentView;
  /** The reader's start number. */
  own?: number;
  onChoose: (own: number | undefined) => void;
}

/** Where a player finds his name, and from then on sees his table and his place. */
export function Finder({ view, own, onChoose }: Props) {
  const t = texts().tournament;
  const [query, setQuery] = useState("");
  const standing = view.ranking.find(({ number }) => number === own);
  if (standing) return <Own view={view} own={standing} onForget={() => onChoose(undefined)} />;
  const found = query.trim() ? matching(view.ranking, query) : undefined;

  function whereIs({ rounds, place, club }: TournamentStanding): string {
    const table = view.final ? undefined : rounds.at(-1)?.table;
    return [club, table && t.table(table), hasResults(view) && t.placeNumber(place)].filter(Boolean).join(" · ");
  }

  return (
    <Form onSubmit={() => found?.length === 1 && onChoose(found[0]?.number)}>
      <Field label={t.findName} name="search" value={query} onText={setQuery} />
      {found && (
        <div class="entrant-rows" data-found>
          {found.slice(0, mostShown).map((entrant) => (
            <button key={entrant.number} type="button" onClick={() => onChoose(entrant.number)}>
              <span>
                <b>{entrant.name}</b> <small>{whereIs(entrant)}</small>
              </span>
              <Icon name="forward" />
            </button>
          ))}
        </div>
      )}
      <p class="choice-note" role="status">
        {found &&
          (found.length === 0 ? t.nobodyFound : found.length > mostShown && t.moreFound(found.length - mostShown))}
      </p>
    </Form>
  );
}
