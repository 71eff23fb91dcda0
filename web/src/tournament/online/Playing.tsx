import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../../device/wakeLock";
import { NameForm } from "../../friends/NameForm";
import { texts } from "../../i18n/language";
import { Link } from "../../router";
import type { Failure } from "../../sheet/sending";
import type { OnlineView, TournamentView } from "../../wire";
import { hasResults, pointsIn } from "../facts";
import type { OpenTournament } from "../live";
import { Refusal } from "../parts";
import { useEntry } from "./entry";
import "./online.css";

/** More free names than these are not offered for a tap. Typing one takes it too. */
const mostOffered = 12;

function Countdown({ to, round }: { to: number; round: number }) {
  const [now, setNow] = useState(Date.now());
  useEffect(() => {
    const ticking = setInterval(() => setNow(Date.now()), 500);
    return () => clearInterval(ticking);
  }, []);
  return <p role="timer">{texts().online.nextRoundIn(round, Math.max(Math.ceil((to - now) / 1000), 0))}</p>;
}

/** A phone that dims while its owner waits would miss the draw. */
function Awake() {
  useWakeLock();
  return null;
}

export function termsOf({ duplicate, apart, clock }: OnlineView): string {
  const t = texts().online;
  return [duplicate && t.duplicateTerms, apart && t.apartTerms, texts().friends.clockOf(clock)]
    .filter(Boolean)
    .join(" ");
}

function freeNames({ ranking, online }: TournamentView): string[] {
  return ranking.filter(({ number }) => online?.free.includes(number)).map(({ name }) => name);
}

interface Props {
  open: OpenTournament;
  online: OnlineView;
  onOwn?: (number: number | undefined) => void;
}

/** Where a person enters an online tournament, and then waits for his next table. */
export function Playing({ open: { id, view, refresh }, online, onOwn }: Props) {
  const t = texts().online;
  const { entry, playing, table, enter, withdraw } = useEntry(id, view);
  const [failure, setFailure] = useState<Failure>();
  const own = entry?.entrant;
  useEffect(() => onOwn?.(own?.number), [own?.number]);
  if (!entry) return null;

  async function change(request: Promise<Failure | undefined>) {
    const refused = await request;
    await refresh();
    return refused;
  }

  const toCome = view.drawn.length < view.rounds;
  if (!own) {
    const free = freeNames(view);
    if (view.final || (!toCome && (free.length === 0 || online.duplicate))) return null;
    return (
      <section class="online-entry" aria-label={t.enter} data-enter>
        <p>{termsOf(online)}</p>
        <NameForm
          submit={t.enter}
          onName={(name) => change(enter(name))}
          known={free.length <= mostOffered ? free : []}
          knownLabel={t.onTheList}
          refusals={{ ...texts().tournament.refusals, ...t.refusals }}
        />
      </section>
    );
  }

  const standing = view.ranking.find(({ number }) => number === own.number);
  const waits = !view.final && !table && !own.out;
  const status =
    view.drawn.length === 0 ? t.beforeStart : playing ? t.fromNextRound : toCome ? t.waiting : t.waitingForLast;
  return (
    <section class="online-own" aria-label={own.name} data-own>
      <h2>{own.name}</h2>
      {standing && hasResults(view) && (
        <p>
          <b>{texts().tournament.placeNumber(standing.place)}</b>{" "}
          {texts().tournament.pointCount(pointsIn(view)(standing.points))}
        </p>
      )}
      {waits && <Awake />}
      {waits && online.next_draw ? (
        <Countdown to={online.next_draw - entry.ahead} round={view.drawn.length + 1} />
      ) : (
        !view.final && <p role="status">{own.out ? t.withdrawn : waits && status}</p>
      )}
      <Refusal failure={failure} />
      <div class="online-actions">
        {table && playing && (
          <Link href={`/t/${table}`} class="button primary">
            {t.toTable(playing.number)}
          </Link>
        )}
        {toCome && (
          <button
            type="button"
            class="button"
            data-withdraw
            onClick={async () => setFailure(await change(own.out ? enter(own.name) : withdraw()))}
          >
            {own.out ? t.comeBack : t.withdraw}
          </button>
        )}
      </div>
    </section>
  );
}
