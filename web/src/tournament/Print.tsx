import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { OnlyHere } from "../friends/SharedLink";
import { language, texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { Link, urlOf } from "../router";
import { penLink } from "../sheet/shelf";
import { DeadEnd } from "../ui/Backdrop";
import { Icon } from "../ui/Icon";
import type { TournamentRound, TournamentView } from "../wire";
import { useAddress } from "./address";
import { fetchPens, screenOf } from "./api";
import { seatsByName, statusOf } from "./facts";
import { useTournament } from "./live";
import { PaperHead } from "./PaperHead";
import { PaperSheet } from "./PaperSheet";
import { Behind, Missing, shownOf } from "./parts";
import { Ranking } from "./Ranking";
import "./print.css";

interface PreviewProps {
  id: string;
  title: string;
  /** Shown beside the button, and under it. Neither is printed. */
  controls?: ComponentChildren;
  notice?: ComponentChildren;
  children: ComponentChildren;
}

function Preview({ id, title, controls, notice, children }: PreviewProps) {
  const t = texts().tournament;
  return (
    <main class="print-preview">
      <div class="print-bar">
        <Link href={screenOf(id, "desk")} class="icon-button" label={t.toDesk}>
          <Icon name="back" />
        </Link>
        <h1>{title}</h1>
        {controls}
        <button type="button" class="button primary" data-print onClick={() => print()}>
          {t.print}
        </button>
        <div>{notice}</div>
      </div>
      {children}
    </main>
  );
}

interface RoundProps {
  id: string;
  view: TournamentView;
  round: TournamentRound;
  reach: (link: string) => string | undefined;
  notice: ComponentChildren;
}

function Seating({ id, view, round, reach, notice }: RoundProps) {
  const t = texts().tournament;
  const seats = seatsByName(round);
  const head = (title: string) => (
    <PaperHead
      view={view}
      title={`${title} · ${t.round(round.number)}`}
      link={reach(urlOf(screenOf(id)))}
      caption={t.paper.scanPublic}
    >
      <small>{t.paper.clockwise}</small>
    </PaperHead>
  );
  return (
    <Preview id={id} title={t.projected.seating} notice={notice}>
      <div class="paper">
        {head(t.paper.byName)}
        <ul class="paper-names">
          {seats.map(({ number, name, table, seat }) => (
            <li key={number}>
              <span>{name}</span> <b>{t.table(table)}</b> <small>{t.seat(seat)}</small>
            </li>
          ))}
        </ul>
      </div>
      <div class="paper">
        {head(t.paper.byTable)}
        <div class="paper-tables">
          {round.tables.map(({ number, due }) => (
            <div key={number}>
              <h3>
                {t.table(number)} <small>{texts().sheet.deals(due)}</small>
              </h3>
              <ol>
                {seats
                  .filter(({ table }) => table === number)
                  .sort((a, b) => a.seat - b.seat)
                  .map(({ number, name }) => (
                    <li key={number}>{name}</li>
                  ))}
              </ol>
            </div>
          ))}
        </div>
      </div>
    </Preview>
  );
}

function Sheets({ id, view, round, reach, notice }: RoundProps) {
  const t = texts().tournament;
  const pens = useReply(() => fetchPens(id, round.number));
  const [only, setOnly] = useState(0);
  if (!pens.body) return <Missing live={pens} />;

  function linkTo(number: number) {
    const { sheet, token } = pens.body?.tables[number - 1] ?? {};
    return sheet && token ? reach(penLink({ sheet, token })) : undefined;
  }

  const controls = (
    <select
      class="sheet-input"
      aria-label={t.tableNumber}
      value={only}
      onChange={(event) => setOnly(Number(event.currentTarget.value))}
    >
      <option value={0}>{t.allTables}</option>
      {round.tables.map(({ number }) => (
        <option key={number} value={number}>
          {t.table(number)}
        </option>
      ))}
    </select>
  );
  return (
    <Preview id={id} title={t.tableSheets} controls={controls} notice={notice}>
      {round.tables
        .filter(({ number }) => !only || number === only)
        .map((table) => (
          <PaperSheet key={table.number} view={view} round={round.number} table={table} link={linkTo(table.number)} />
        ))}
    </Preview>
  );
}

/** Pages as they will be printed. Only the tables' sheets take an organiser, since they give the pens. */
export function Print({
  id,
  paper,
  round: number,
}: {
  id: string;
  paper: "seating" | "sheets" | "ranking";
  round: number;
}) {
  const t = texts().tournament;
  const live = useTournament(id, paper === "sheets" ? "desk" : "follower");
  const address = useAddress();
  const view = shownOf(live);
  if (!view) return <Missing live={live} />;
  if (paper === "ranking") {
    const now = new Date().toLocaleString(language.value, { dateStyle: "long", timeStyle: "short" });
    return (
      <Preview id={id} title={t.deskTabs.ranking} notice={<Behind live={live} />}>
        <div class="paper">
          <PaperHead view={view} title={view.final ? t.final : t.provisional}>
            <small>
              {view.final ? t.entrantCount(view.ranking.length) : statusOf(view)} · {now}
            </small>
          </PaperHead>
          <Ranking view={view} />
        </div>
      </Preview>
    );
  }
  const round = view.drawn[number - 1];
  if (!round) return <DeadEnd title={t.noTables} />;
  if (!address.body) return <Missing live={address} />;
  const notice = (
    <>
      <Behind live={live} />
      {!address.reach(urlOf("/")) && (
        <>
          <p>{t.noCodes}</p>
          <OnlyHere />
        </>
      )}
    </>
  );
  const props = { id, view, round, reach: address.reach, notice };
  // A new draw has new sheets, and so new pens.
  return paper === "seating" ? <Seating {...props} /> : <Sheets key={round.tables[0]?.sheet} {...props} />;
}
