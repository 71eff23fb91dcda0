import { texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import { seatAfter, seats } from "../table/steps";
import { CardImage } from "../ui/CardImage";
import type { Card, Decision, Seat } from "../wire";
import { Mark } from "./Mark";
import { moveName } from "./names";
import { cardsPlayedBy, comesBeforePlay, handInPlay, isBid, isDouble } from "./position";
import type { Study } from "./study";
import "./board.css";

const sides = ["south", "west", "north", "east"];

/** The card that the grade recommends: the fair one for a mistake, and the lucky one otherwise. */
function recommended({ grades, at }: Study): Card | undefined {
  const { better, verdict, open_best } = grades[at] ?? {};
  if (better && "card" in better) return better.card;
  return verdict === "unlucky" ? open_best : undefined;
}

/** A hand as it was when the decision was taken, so the card just played keeps its place. */
function OpenHand({ study, seat, side }: { study: Study; seat: Seat; side?: string }) {
  const t = texts().review;
  const { game, view, names, decisions, at } = study;
  const decision = decisions[at];
  const opening = decision && (isBid(decision) || decision.knocking);
  const { order } = opening ? view.display.opening : view.display;
  // A knock is made on the first half of the hand.
  const dealt = game.hands[seat]?.slice(0, decision?.knocking ? order.length / seats.length / 2 : undefined);
  const hand = decision && !comesBeforePlay(decision) ? handInPlay(game, order, seat) : dealt;
  const gone = game.plays?.slice(0, decision?.after ?? 0) ?? [];
  const played = decision && "card" in decision ? decision.card : undefined;
  const better = recommended(study);
  const tricks = view.state.tricks?.slice(0, Math.floor(cardsPlayedBy(decision) / seats.length)) ?? [];
  const points = tricks.reduce((sum, trick) => sum + (trick.winner === seat ? trick.points : 0), 0);
  const declarer = opening ? undefined : game.contract?.declarer;
  // Nobody declares a Kreuz, though it has sides.
  const named = decisions.some((one) => "contract" in one) || !game.calls;
  const declaring = named && declarer !== undefined && view.state.result?.side.includes(seat);
  return (
    <section class={`board-seat ${side}`} aria-label={t.handOf(seat + 1, names[seat] ?? "")} data-hand={seat}>
      <p class={decision?.seat === seat ? "board-plate on-turn" : "board-plate"}>
        <b>{names[seat]}</b>
        {tricks.length > 0 && (
          <span title={t.points}>
            {points}
            <span class="visually-hidden"> {t.points}</span>
          </span>
        )}
        {declaring && <small>{texts().table[seat === declarer ? "declarer" : "partner"]}</small>}
      </p>
      <div class="board-cards">
        {order
          .filter((card) => hand?.includes(card) && !gone.includes(card))
          .map((card) => (
            <span
              key={card}
              data-held={card}
              data-state={card === played ? "played" : card === better ? "better" : null}
            >
              <CardImage card={card} decorative={card === played} />
            </span>
          ))}
      </div>
    </section>
  );
}

/** What a seat has put on the table, or said, by the time of the decision. */
function Contribution({ study, decision, seat }: { study: Study; decision: Decision; seat: Seat }) {
  const { view, decisions, grades, at } = study;
  const mark = seat === decision.seat && <Mark verdict={grades[at]?.verdict} />;
  if (comesBeforePlay(decision) || (isDouble(decision) && seat === decision.seat)) {
    const said = decisions.slice(0, at + 1).findLast((one) => one.seat === seat && one.knocking === decision.knocking);
    const short =
      said && "contract" in said ? { contract: { ...said.contract, suit: undefined, card: undefined } } : said;
    return said ? (
      <p class="board-said">
        {moveName(study, said, short)}
        {mark}
      </p>
    ) : null;
  }
  const last = cardsPlayedBy(decision) - 1;
  const trick = view.state.tricks?.[Math.floor(last / seats.length)];
  const lying = trick?.cards.slice(0, (last % seats.length) + 1) ?? [];
  const place = lying.findIndex((_, i) => trick && seatAfter(trick.leader, i) === seat);
  const card = lying[place];
  if (!card) return null;
  const takes = lying.length === seats.length && trick?.winner === seat;
  return (
    <span key={card} class={takes ? "board-lying takes" : "board-lying"} style={{ zIndex: place }} data-lying={card}>
      <CardImage card={card} />
      {mark}
    </span>
  );
}

/** The table from above, with all four hands open. */
export function Board({ study }: { study: Study }) {
  const { game, decisions, at, viewpoint } = study;
  const decision = decisions[at];
  const around = sides.map((side, i) => ({ side, seat: seatAfter(viewpoint, i) }));
  return (
    <div class="board">
      <div class="board-felt">
        {around.map(({ side, seat }) => (
          <OpenHand key={side} study={study} seat={seat} side={side} />
        ))}
        {decision ? (
          <section class="board-centre" aria-label={texts().table.trick}>
            {around.map(({ side, seat }) => (
              <div key={side} class={side}>
                <Contribution study={study} decision={decision} seat={seat} />
              </div>
            ))}
          </section>
        ) : (
          <p class="board-contract">{game.contract ? contractName(game.contract) : texts().table.allPassed}</p>
        )}
      </div>
    </div>
  );
}
