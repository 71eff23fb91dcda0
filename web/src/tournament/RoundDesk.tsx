import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { call } from "../net/api";
import { Link } from "../router";
import { useRequestId } from "../sheet/change";
import { useSending } from "../sheet/sending";
import { Dialog } from "../ui/Dialog";
import type { TournamentRound, TournamentView } from "../wire";
import { asOrganiser, screenOf } from "./api";
import { hasBegun, unfinished } from "./facts";
import type { OpenTournament } from "./live";
import { Refusal, RoundChoice } from "./parts";
import { Tables } from "./Tables";
import { TotalsForm } from "./TotalsForm";
import { useTotals } from "./totals";

function Repeats({ view, round: { repeats } }: { view: TournamentView; round: TournamentRound }) {
  if (!repeats?.length) return null;
  const nameOf = (number?: number) => view.entrants?.find((entrant) => entrant.number === number)?.name;
  return (
    <details class="choice-note" data-repeats>
      <summary>{texts().tournament.repeats(repeats.length)}</summary>
      {repeats.map(([a, b]) => `${nameOf(a)} & ${nameOf(b)}`).join(" · ")}
    </details>
  );
}

/** The draw, what is printed of it, and the tables' totals. */
export function RoundDesk({ open, onRanking }: { open: OpenTournament; onRanking: () => void }) {
  const t = texts().tournament;
  const { id, view } = open;
  const [picked, setPicked] = useState<number>();
  // The seq on which the organiser was asked whether to draw again.
  const [redrawing, setRedrawing] = useState<number>();
  const last = view.drawn.at(-1);
  const round = (picked && view.drawn[picked - 1]) || last;
  const totals = useTotals(open, round);
  const idOf = useRequestId();
  const { send, sending, failure, forget } = useSending<unknown>(() => {
    setPicked(undefined);
    setRedrawing(undefined);
  });

  function draw(again: boolean, seq: number) {
    send(async () => {
      const body = { again, seq, id: idOf([again, seq]) };
      const reply = await call("POST /api/tournaments/{tournament}/rounds", { ...asOrganiser(id), body });
      const seen = await open.refresh();
      if (again && seen && reply.trouble) setRedrawing(seen.seq);
      return reply;
    });
  }

  function closeDialog() {
    forget();
    setRedrawing(undefined);
  }

  const awaited = last ? unfinished(last) : [];
  const next = view.drawn.length + 1;
  return (
    <>
      {awaited.length === 0 && (
        <div class="desk-next">
          <p>{view.final ? t.allFinished : last ? t.roundFinished(last.number) : t.beforeDraw}</p>
          {view.final ? (
            <button type="button" class="button primary" onClick={onRanking}>
              {t.final}
            </button>
          ) : (
            next <= view.rounds && (
              <button
                type="button"
                class="button primary"
                data-draw
                aria-disabled={sending}
                onClick={() => draw(false, view.seq)}
              >
                {t.draw(next)}
              </button>
            )
          )}
        </div>
      )}
      {redrawing === undefined && <Refusal failure={failure} />}
      {round && (
        <>
          <div class="desk-actions">
            <RoundChoice view={view} value={round.number} onChange={setPicked} />
            <Link href={screenOf(id, `seating/${round.number}`)} class="button">
              {t.printSeating}
            </Link>
            <Link href={screenOf(id, `sheets/${round.number}`)} class="button">
              {t.printSheets}
            </Link>
            {round === last && !hasBegun(round) && (
              <button type="button" class="button" data-redraw onClick={() => setRedrawing(view.seq)}>
                {t.drawAgain}
              </button>
            )}
          </div>
          <Repeats view={view} round={round} />
          <div class="desk-round">
            <TotalsForm open={open} round={round} totals={totals} />
            <Tables view={view} round={round} onPick={totals.begin} />
          </div>
        </>
      )}
      {redrawing !== undefined && (
        <Dialog title={t.drawAgain} onClose={closeDialog}>
          <div class="sheet-stack">
            <p>{t.reallyDrawAgain}</p>
            <Refusal failure={failure} />
            <button
              type="button"
              class="button primary"
              data-confirm
              aria-disabled={sending}
              onClick={() => draw(true, redrawing)}
            >
              {t.drawAgain}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
