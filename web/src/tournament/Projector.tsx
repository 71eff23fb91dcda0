import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../device/wakeLock";
import { QrCode } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { urlOf } from "../router";
import { Choice } from "../ui/Choice";
import { useLasting } from "../ui/lasting";
import type { TournamentRound, TournamentView } from "../wire";
import { useAddress } from "./address";
import { screenOf } from "./api";
import { hasBegun, hasResults, pointsIn, seatsByName, statusOf, titleOf } from "./facts";
import { useTournament } from "./live";
import { Missing, shownOf } from "./parts";
import "./projector.css";

/** Two columns of this many can be read from the back of a hall; projector.css has the same number. */
const rows = 12;
/** A name with more letters is set smaller, so that it is not cut off. */
const longName = 19;
const pageMs = 10_000;
const idleMs = 4000;

interface Line {
  number: number;
  place?: number;
  name: string;
  value: string;
}

function rankingLines(view: TournamentView): Line[] {
  const [write, placed] = [pointsIn(view), hasResults(view)];
  return view.ranking.map(({ number, place, name: own, bot, points }) => {
    const name = bot ? `${own} (${texts().friends.bot})` : own;
    return placed ? { number, place, name, value: write(points) } : { number, name, value: "" };
  });
}

function seatingLines(round: TournamentRound): Line[] {
  return seatsByName(round).map(({ number, name, table }) => ({
    number,
    name,
    value: texts().tournament.table(table),
  }));
}

function Pages({ lines, paused }: { lines: Line[]; paused: boolean }) {
  const [turned, setTurned] = useState(0);
  const pages = Math.max(1, Math.ceil(lines.length / (2 * rows)));
  const page = Math.min(turned, pages - 1);
  const turn = (by: number) => setTurned((page + by + pages) % pages);

  useEffect(() => {
    const steps: Partial<Record<string, number>> = { ArrowRight: 1, PageDown: 1, ArrowLeft: -1, PageUp: -1 };
    function press({ key, target }: KeyboardEvent) {
      const by = steps[key];
      if (by && !(target instanceof HTMLInputElement)) turn(by);
    }
    const timer = paused ? undefined : setTimeout(() => turn(1), pageMs);
    addEventListener("keydown", press);
    return () => {
      clearTimeout(timer);
      removeEventListener("keydown", press);
    };
  }, [page, pages, paused]);

  return (
    <>
      <ul class={lines.length > rows ? "projected" : "projected single"}>
        {lines.slice(page * 2 * rows, (page + 1) * 2 * rows).map(({ number, place, name, value }) => (
          <li key={number}>
            {place && <i>{place}</i>} <span class={name.length > longName ? "long" : undefined}>{name}</span>{" "}
            <b>{value}</b>
          </li>
        ))}
      </ul>
      <p class="projector-page" data-page>
        {pages > 1 && `${page + 1} / ${pages}`}
      </p>
    </>
  );
}

/** Whether the pointer has rested for a while. */
function useIdle(): boolean {
  const [idle, setIdle] = useState(false);
  useEffect(() => {
    let timer: number | undefined;
    function stir() {
      setIdle(false);
      clearTimeout(timer);
      timer = setTimeout(() => setIdle(true), idleMs);
    }
    stir();
    const listening = new AbortController();
    for (const event of ["pointermove", "pointerdown"]) addEventListener(event, stir, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, []);
  return idle;
}

/** The ranking for a wall. After a draw it shows the seating, until the first result comes in. */
export function Projector({ id }: { id: string }) {
  const t = texts().tournament;
  const live = useTournament(id, "projector");
  const link = useAddress().reach(urlOf(screenOf(id)));
  const [picked, setPicked] = useState<{ shows: keyof typeof t.projected; round: number }>();
  const [paused, setPaused] = useState(false);
  const behind = useLasting(Boolean(live.trouble), 10_000);
  const idle = useIdle();
  useWakeLock();
  const view = shownOf(live);
  if (!view) return <Missing live={live} />;
  const round = view.drawn.at(-1);
  const due = round && !hasBegun(round) ? "seating" : "ranking";
  const shows = picked && picked.round === round?.number ? picked.shows : due;
  const seating = shows === "seating" ? round : undefined;

  function toggleFullScreen() {
    const done = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    done.catch(() => {});
  }

  return (
    <main class={idle ? "projector idle" : "projector"}>
      <header>
        <h1>{titleOf(view)}</h1>
        <p>{behind ? t.behind : seating ? `${t.projected.seating} · ${t.round(seating.number)}` : statusOf(view)}</p>
      </header>
      {link && <QrCode text={link} />}
      <Pages
        key={`${shows} ${round?.number} ${view.final}`}
        lines={seating ? seatingLines(seating) : rankingLines(view)}
        paused={paused}
      />
      <footer>
        <p>{!seating && t.tieRule}</p>
        <div>
          {round && (
            <Choice
              label={texts().sheet.show}
              options={t.projected}
              value={shows}
              onChange={(shows) => setPicked({ shows, round: round.number })}
              bare
            />
          )}
          <button type="button" class="button" onClick={() => setPaused(!paused)}>
            {paused ? t.pageOn : t.holdPage}
          </button>
          {document.fullscreenEnabled && (
            <button type="button" class="button" onClick={toggleFullScreen}>
              {t.fullScreen}
            </button>
          )}
        </div>
      </footer>
    </main>
  );
}
