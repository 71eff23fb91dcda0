import type { ComponentChildren } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { LastRoundNote } from "../evening";
import { language, texts } from "../i18n/language";
import { cardName, contractName, playerName } from "../i18n/words";
import { keepOfferingFocus } from "../table/focus";
import { PracticeMark } from "../table/PracticeMark";
import { useSecondsLeft } from "../table/Presence";
import { exchangeOf } from "../table/steps";
import { useMoney } from "../ui/Amount";
import { BotMark } from "../ui/BotMark";
import { CardImage } from "../ui/CardImage";
import { Dialog } from "../ui/Dialog";
import type { Result, Seat, View } from "../wire";
import { Price, Scores } from "./Accounts";
import { ReviewButton } from "./ReviewButton";
import { explain, pointsToWin } from "./reasons";
import { Takeaway } from "./Takeaway";
import { WhyLink } from "./WhyLink";
import "./result.css";

interface Props {
  view: View;
  result: Result;
}

const seats: Seat[] = [0, 1, 2, 3];

function opponents(result: Result): Seat[] {
  return seats.filter((seat) => !result.side.includes(seat));
}

function pointsOf(result: Result, side: Seat[]): number {
  return side.reduce<number>((sum, seat) => sum + (result.seat_points[seat] ?? 0), 0);
}

/** The viewer comes first, since "You" is capitalised. */
function viewerFirst(view: View, side: Seat[]) {
  return [...side].sort((a, b) => Number(b === view.seat) - Number(a === view.seat)).map((seat) => view.players[seat]);
}

function namesOf(view: View, side: Seat[]): string {
  return new Intl.ListFormat(language.value).format(viewerFirst(view, side).map(playerName));
}

/** The same list, with its bots marked. */
function Names({ view, side }: { view: View; side: Seat[] }) {
  const players = viewerFirst(view, side);
  const parts = new Intl.ListFormat(language.value).formatToParts(players.map(playerName));
  return parts.map(({ type, value }) => [value, type === "element" && players.shift()?.bot && <BotMark key={value} />]);
}

/** Each side's card points; where nobody declared, each player's. A Tout or a Bettel goes by tricks, and may end early. */
function Sides({ view, result }: Props) {
  const t = texts().result;
  const tricksOf = (seat: Seat) => view.state.tricks?.filter(({ winner }) => winner === seat).length ?? 0;
  const byTricks = view.game.contract?.tout || view.display.avoids_tricks;
  const [ours, theirs] = view.display.unnamed
    ? pointsToWin(result.needs).map(t.needed)
    : [result.side.length > 1 ? t.declarers : t.declarer, t.defence];
  const sides =
    result.won === undefined
      ? seats.map((seat) => ({ role: tricksOf(seat) ? t.tricks(tricksOf(seat)) : t.items.jungfrau, members: [seat] }))
      : [
          { role: ours, members: result.side },
          { role: theirs, members: opponents(result) },
        ];
  return (
    <ul class="result-sides" aria-label={byTricks ? texts().table.tricks : t.points}>
      {sides.map(({ role, members }) => (
        <li key={members[0]} class={members.some((seat) => (result.payout[seat] ?? 0) > 0) ? "winners" : undefined}>
          <small>{role}</small>
          {byTricks ? (
            <b class="result-tricks">{t.tricks(members.reduce<number>((sum, seat) => sum + tricksOf(seat), 0))}</b>
          ) : (
            <b data-points>{pointsOf(result, members)}</b>
          )}
          <span>
            <Names view={view} side={members} />
          </span>
        </li>
      ))}
    </ul>
  );
}

function Exchanged({ view, seat }: { view: View; seat: Seat }) {
  const cards = exchangeOf(view.game, seat);
  return cards && <p class="result-note">{texts().result.exchanged(cardName(cards.gave), cardName(cards.got))}</p>;
}

function Hands({ view }: { view: View }) {
  return (
    <div class="result-hands" style={{ "--count": view.display.order.length / seats.length }}>
      {view.game.hands.map((hand, seat) => (
        <section key={seat}>
          <h3>
            <Names view={view} side={[seat as Seat]} />
          </h3>
          <div>
            {view.display.order
              .filter((card) => hand?.includes(card))
              .map((card) => (
                <CardImage key={card} card={card} />
              ))}
          </div>
          <Exchanged view={view} seat={seat as Seat} />
        </section>
      ))}
    </div>
  );
}

interface PanelProps extends Props {
  onNext: () => Promise<unknown>;
  /** The verdict on the deal's hash. */
  fairness: ComponentChildren;
  /** Shown to an onlooker in place of the button for the next deal. */
  aside: ComponentChildren;
}

/** The other people who have yet to ask for the next deal. No stand-in is waited for. */
function awaited(view: View): Seat[] {
  return seats.filter((seat) => {
    const { bot, ready, away } = view.players[seat] ?? {};
    return seat !== view.seat && !bot && !ready && (!away || away === "offline");
  });
}

/** Where the clock runs between deals. It is no part of the button's name, which would else be read out each second. */
function TimeLeft({ view: { seat, players, now } }: { view: View }) {
  const left = useSecondsLeft(seat === null ? undefined : players[seat]?.deadline, now);
  if (left === undefined) return null;
  return (
    <small class="result-clock" aria-hidden="true" data-time-left>
      {texts().table.seconds(left)}
    </small>
  );
}

/** How a deal ended and what it cost. Only its middle scrolls, so that the payments and the next deal stay in sight. */
export function ResultPanel({ view, result, onNext, fairness, aside }: PanelProps) {
  const t = texts().result;
  const money = useMoney();
  const id = useId();
  const [handsShown, showHands] = useState(false);
  const [asking, setAsking] = useState(false);
  const watching = view.seat === null;
  const ready = view.seat !== null && view.players[view.seat]?.ready;
  const payout = result.payout[view.seat ?? 0] ?? 0;
  const others = view.evening.ended ? [] : awaited(view);
  const { contract } = view.game;
  const tricks = view.state.tricks ?? [];
  const crosswise = view.display.unnamed && result.won !== undefined;
  const drawn = result.reason === "draw";
  const reason = explain(result.reason, {
    side: pointsOf(result, result.side),
    rest: pointsOf(result, opponents(result)),
    alone: result.side.length === 1,
    stake: money.plain(Math.abs(payout)),
    trick: tricks.length,
    trickPoints: tricks.at(-1)?.points ?? 0,
    needs: result.needs,
    crosswise,
    unpaid: result.schneider && !result.price.some(({ item }) => item === "schneider"),
    tieByTrump: view.display.rules.ramsch_tie === "highest-trump",
  });

  // The button is described by the outcome, so a screen reader tells it as the focus arrives.
  const nextButton = useRef<HTMLButtonElement>(null);
  useEffect(() => keepOfferingFocus(nextButton.current), []);

  async function next() {
    if (asking || ready) return;
    setAsking(true);
    await onNext();
    setAsking(false);
  }

  return (
    <div class="result-panel" data-result={result.reason}>
      <div class="result-head">
        <h2 id={`${id}-title`}>
          {!contract ? t.allPassed : watching ? contractName(contract) : drawn ? t.draw : payout < 0 ? t.lost : t.won}{" "}
          {contract && !watching && !drawn && (
            <span class={payout < 0 ? "loss" : "gain"}>{money.plain(Math.abs(payout))}</span>
          )}
        </h2>
        <p>
          {t.deal(view.deal - view.evening.first_deal + 1)}
          {contract && !watching && ` · ${contractName(contract)}`}
          {fairness} {view.practice && <PracticeMark />}
        </p>
        {!view.daily && <LastRoundNote view={view} />}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="result-body" tabIndex={0}>
        <div>
          {tricks.length > 0 && <Sides view={view} result={result} />}
          <p id={`${id}-reason`} class="result-reason" data-reason>
            {reason}
          </p>
        </div>
        <Price
          result={result}
          declarers={result.side.length}
          holders={crosswise ? t.heldBy[result.laufende?.declarers === result.won ? "winners" : "losers"] : undefined}
        />
      </div>
      <div class="result-scores">
        <Scores view={view} result={result} />
      </div>
      <div class="result-foot">
        <div class="result-links">
          {contract && (
            <button type="button" class="result-link" onClick={() => showHands(true)}>
              {t.hands}
            </button>
          )}
          {view.record && <WhyLink view={view} />}
          {view.record && <Takeaway record={view.record} name={view.deal} />}
        </div>
        {view.record && <ReviewButton view={view} />}
        {aside}
        {!watching && !view.evening.ended && (
          <button
            type="button"
            class="button primary"
            aria-describedby={`${id}-title ${id}-reason`}
            aria-disabled={asking || ready}
            data-next
            ref={nextButton}
            onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
            onClick={next}
          >
            {ready ? t.waiting : t.next}
            {!ready && <TimeLeft view={view} />}
          </button>
        )}
        <p class="result-awaited" role="status" data-awaited>
          {others.length > 0 && t.awaited(namesOf(view, others))}
        </p>
      </div>
      {handsShown && (
        <Dialog title={t.hands} onClose={() => showHands(false)} wide>
          <Hands view={view} />
        </Dialog>
      )}
    </div>
  );
}
