/** What a score sheet shows when it is a tournament's table. */
import { type ComponentChildren, Fragment } from "preact";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { money } from "../ui/Amount";
import type { Sheet, TableTally } from "../wire";
import { screenOf } from "./api";
import { titleOf } from "./facts";
import "./tournament.css";

export function TableLine({ tally }: { tally: TableTally }) {
  const t = texts().tournament;
  return (
    <p class="table-line" data-tournament>
      <Link href={screenOf(tally.id)}>{titleOf(tally)}</Link>
      <span>{t.round(tally.round)}</span>
      <b>{tally.typed ? t.fromPaper : tally.played < tally.due ? t.dealsLeft(tally.due - tally.played) : t.finished}</b>
    </p>
  );
}

/** The points that count, where they are not the sheet's totals or come from paper. */
export function Counted({ sheet: { tournament: tally, totals, next } }: { sheet: Sheet }) {
  if (!tally) return null;
  const t = texts().tournament;
  const { typed, players, points } = tally;
  if (!typed && players.every((name, seat) => (totals[name] ?? 0) === points[seat])) return null;
  const { plain, signed } = money(next?.rules.currency);
  const write = tally.plus ? plain : signed;
  return (
    <p class="table-counted" data-counted>
      {typed ? t.countedFromPaper : t.counted}{" "}
      {players.map((name, seat) => (
        <Fragment key={name}>
          <span>
            {name} <b>{write((typed ?? points)[seat] ?? 0)}</b>
          </span>{" "}
        </Fragment>
      ))}
    </p>
  );
}

/** Stands in for the keys once all deals are played. */
export function TableDone({ tally, children }: { tally: TableTally; children: ComponentChildren }) {
  const t = texts().tournament;
  return (
    <>
      <p class="next-deal" role="status" data-done>
        {t.tableDone}
      </p>
      <div class="sheet-actions">
        <Link href={screenOf(tally.id)} class="button primary">
          {t.toRanking}
        </Link>
        {children}
      </div>
    </>
  );
}
