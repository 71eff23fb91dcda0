import { language, texts } from "../i18n/language";
import { lastTable } from "../net/tickets";
import { onDevice } from "../net/transport";
import { Link } from "../router";
import { listing } from "../tournament/listing";
import { money } from "../ui/Amount";
import { Icon } from "../ui/Icon";
import type { ListedRound, ListedTournament } from "../wire";
import "./rounds.css";

const unfolded = 3;

function isRunning({ table, you }: ListedRound): boolean {
  return !!table && table.stage !== "ended" && !table.daily && !!you.seated;
}

/**
 * The table at which this browser sat last, unless that is known to be over for him; or else his latest running one.
 * With no network only one on the device counts.
 */
export function tableToResume(rounds: ListedRound[]): string | undefined {
  const last = lastTable();
  const over = rounds.some((round) => round.id === last && !isRunning(round));
  const running = [...(last && !over ? [last] : []), ...rounds.filter(isRunning).map(({ id }) => id)];
  return running.find((id) => navigator.onLine || onDevice(id));
}

function titleOf({ people, bots, real_cards, you }: ListedRound): string {
  const t = texts().home;
  const others = people.filter((name) => name !== you.name).map((name) => name || texts().friends.host);
  if (others.length > 0) return new Intl.ListFormat(language.value).format(others);
  return bots.length > 0 ? t.againstBots : real_cards ? t.places.sheet : texts().friends.withFriends;
}

function stateOf(round: ListedRound): string {
  const t = texts().home;
  const { table, real_cards, you } = round;
  if (table?.stage === "lobby" && you.seated) return t.inLobby;
  if (isRunning(round))
    return `${texts().table.deal(table?.deal ?? 1)} · ${texts().table.total} ${money(table?.currency).signed(you.total ?? 0)}`;
  return real_cards ? t.realCards : table?.stage === "ended" ? t.ended : t.notSeated;
}

function lineOf(round: ListedRound) {
  const { id, at } = round;
  const href = isRunning(round) || !round.real_cards ? `/t/${id}` : `/sheet/${id}`;
  return { id, at, href, title: titleOf(round), state: stateOf(round) };
}

function List({ lines }: { lines: ReturnType<typeof lineOf>[] }) {
  return (
    <ul>
      {lines.map(({ id, at, href, title, state }) => (
        <li key={id} data-round={id}>
          <Link href={href}>
            <b>{title}</b>
            <small>
              {state} · {new Date(at).toLocaleDateString(language.value, { dateStyle: "medium" })}
            </small>
            <Icon name="forward" />
          </Link>
        </li>
      ))}
    </ul>
  );
}

interface Props {
  rounds: ListedRound[];
  /** Those that he organises or has entered. Each stands for its tables. */
  tournaments?: ListedTournament[];
  resumed?: string;
}

/**
 * The player's rounds, the latest first, but those with other people before those against bots.
 * One that the button to continue already stands for needs no list.
 */
export function Rounds({ rounds, tournaments = [], resumed }: Props) {
  const t = texts().home;
  const played = rounds.filter(
    (round) => !round.table?.daily && !round.table?.tournament && (!round.table?.public || isRunning(round)),
  );
  const withOthers = [...played.filter(({ people }) => people.length > 1).map(lineOf), ...tournaments.map(listing)];
  const alone = played.filter(({ people }) => people.length <= 1).map(lineOf);
  const listed = [...withOthers.sort((a, b) => b.at - a.at), ...alone];
  if (listed.every(({ id }) => id === resumed)) return null;
  return (
    <nav class="home-rounds" aria-label={t.rounds}>
      <List lines={listed.slice(0, unfolded)} />
      {listed.length > unfolded && (
        <details>
          <summary>{t.moreRounds(listed.length - unfolded)}</summary>
          <List lines={listed.slice(unfolded)} />
        </details>
      )}
    </nav>
  );
}
