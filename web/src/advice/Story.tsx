import { texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import { seats } from "../table/steps";
import { CardImage } from "../ui/CardImage";
import type { AdvicePosition, Card, Rules, Seat } from "../wire";
import { moveName, seatName } from "./names";

type Played = { seat: Seat; card: Card };

/** The cards by trick. The last has room for another, and may be empty. */
export function tricksOf({ moves, game }: AdvicePosition): Played[][] {
  const cards = moves.filter((move) => "card" in move);
  // A Hochzeit's returned card comes before those that are played.
  const played = cards.slice(cards.length - (game.plays?.length ?? 0));
  return Array.from({ length: Math.floor(played.length / 4) + 1 }, (_, i) => played.slice(4 * i, 4 * i + 4));
}

export function contractLine(position: AdvicePosition): string {
  const { contract } = position.game;
  if (!contract) return position.phase === "knock" ? texts().review.knocking : texts().table.bidding;
  // Nobody names a Kreuz, though it has a declarer.
  if (contract.declarer === undefined || contract.kind === "kreuz") return contractName(contract);
  return `${seatName(contract.declarer, position)}: ${contractName(contract)}`;
}

/** Four places from the leader on, so that nothing moves as they fill. */
export function Trick({ position, trick }: { position: AdvicePosition; trick: Played[] }) {
  const leader = trick[0]?.seat ?? position.steps[0]?.seat ?? 0;
  return (
    <ol class="advice-trick">
      {seats.map((place) => (
        <li key={place} data-played={trick[place]?.card}>
          {trick[place] ? <CardImage card={trick[place].card} /> : <span class="advice-gap" />}
          {seatName(((leader + place) & 3) as Seat, position)}
        </li>
      ))}
    </ol>
  );
}

/** What has been said, and the finished tricks. */
export function Story({ position, rules }: { position: AdvicePosition; rules: Rules }) {
  const { game, moves } = position;
  const say = (seat: Seat, what: string) => `${seatName(seat, position)}:\u00a0${what}`;
  const calls = texts().words.calls;
  const bids = moves.slice(rules.knocking ? seats.length : 0);
  const said = [
    ...(game.knocks ?? []).map((seat) => say(seat, texts().table.knocked)),
    ...bids.slice(0, game.calls?.length ?? 0).map((move) => say(move.seat, moveName(move, "auction"))),
    ...(game.contract?.partner === undefined ? [] : [say(game.contract.partner, texts().table.partner)]),
    ...(game.doubles ?? []).map((seat, i) => say(seat, i ? calls.re : calls.kontra)),
  ];
  const tricks = tricksOf(position).slice(0, -1);
  if (said.length + tricks.length === 0) return null;
  return (
    <section class="advice-story" data-story>
      <h2>{texts().advice.soFar}</h2>
      <p>{said.join(" · ")}</p>
      <div>
        {tricks.map((trick, i) => (
          <div key={i}>
            <h3>{texts().review.trick(i + 1)}</h3>
            <Trick position={position} trick={trick} />
          </div>
        ))}
      </div>
    </section>
  );
}
