import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { namesIn } from "../review/names";
import { Link } from "../router";
import { seats as allSeats } from "../table/steps";
import type { AddedGames, Game, ImportedGame, Seat } from "../wire";
import { ask, changed } from "./history";
import { Failure } from "./open";
import "./games.css";

/** The player's seat in each imported game, where he has one. */
export type OwnSeats = (Seat | undefined)[];

const gamesPerRequest = 25;

interface SeatProps {
  game: Game;
  number: number;
  seat?: Seat;
  onSeat: (seat?: Seat) => void;
}

export function SeatChoice({ game, number, seat, onSeat }: SeatProps) {
  const t = texts().games;
  return (
    <select
      class="games-seat"
      aria-label={t.seatIn(number)}
      onChange={({ currentTarget }) => onSeat(allSeats[currentTarget.selectedIndex - 1])}
    >
      <option selected={seat === undefined}>{t.notMine}</option>
      {namesIn(game).map((name, i) => (
        <option key={i} selected={seat === i}>
          {texts().review.claim(name)}
        </option>
      ))}
    </select>
  );
}

/** The commonest first, which is mostly the owner of the file. */
function playersOf(games: ImportedGame[]): string[] {
  const counts = new Map<string, number>();
  for (const name of games.flatMap(({ game }) => namesIn(game))) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([name]) => name);
}

interface Props {
  games: ImportedGame[];
  seats: OwnSeats;
  onSeats: (seats: OwnSeats) => void;
}

/** Asks who the player is in some imported games, and adds those to his own. A deal that was thrown in has no result to keep. */
export function Claim({ games, seats, onSeats }: Props) {
  const t = texts().games;
  const [name, setName] = useState("");
  const [status, setStatus] = useState<"working" | Trouble>();
  const [outcome, setOutcome] = useState<AddedGames>();
  // A later effect could wipe out the answer to a quick tap.
  useLayoutEffect(() => setOutcome(undefined), [seats]);
  const players = playersOf(games.filter(({ result }) => result.reason));
  if (players.length === 0) return null;
  const claimed = games.flatMap(({ game }, i) => (seats[i] === undefined ? [] : [{ game, seat: seats[i] }]));

  function choose(chosen: string) {
    setName(chosen);
    onSeats(games.map(({ game, result }) => (result.reason ? allSeats[namesIn(game).indexOf(chosen)] : undefined)));
  }

  async function add() {
    if (status === "working") return;
    setStatus("working");
    const sum = { added: 0, known: 0, reseated: 0 };
    let trouble: Trouble | undefined;
    for (let from = 0; from < claimed.length && !trouble; from += gamesPerRequest) {
      const reply = await ask("POST /api/games", { body: { games: claimed.slice(from, from + gamesPerRequest) } });
      trouble = reply.trouble;
      if (!reply.trouble) for (const key of ["added", "known", "reseated"] as const) sum[key] += reply.body[key];
    }
    setStatus(trouble);
    setOutcome(sum);
    changed();
  }

  return (
    <div class="games-claim">
      <label>
        {t.whoAreYou}
        <select data-who value={name} onChange={({ currentTarget }) => choose(currentTarget.value)}>
          <option value="">{t.nobody}</option>
          {players.map((player) => (
            <option key={player} value={player}>
              {player}
            </option>
          ))}
        </select>
      </label>
      {claimed.length > 0 && (
        <button type="button" class="button primary" aria-disabled={status === "working"} data-keep onClick={add}>
          {t.keep(claimed.length)}
        </button>
      )}
      <p role="status" data-kept={outcome?.added}>
        {outcome && (
          <>
            {t.added(outcome.added)} {outcome.known > 0 && t.known(outcome.known)}{" "}
            {outcome.reseated > 0 && t.reseated(outcome.reseated)}{" "}
            <Link href="/games">{texts().home.places.games}</Link>
          </>
        )}
      </p>
      <Failure trouble={status === "working" ? undefined : status} />
    </div>
  );
}
