import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { tableTexts } from "../i18n/dialect";
import { usesAnotherScreen } from "../net/screen";
import { type Habit, habits } from "../settings";
import { Currency } from "../ui/Amount";
import { CardImage } from "../ui/CardImage";
import { doubleTapMs } from "../ui/doubleTap";
import { Icon } from "../ui/Icon";
import type { Action, Card, View } from "../wire";
import { Bidding, Declaring } from "./Choices";
import { Countdown, PassAtOnce, Question } from "./Doubling";
import { enterByArrow } from "./focus";
import { useForcedCard } from "./forced";
import { Hand } from "./Hand";
import { Exchange, Giving, Proposal } from "./Hochzeit";
import { LastTrick } from "./LastTrick";
import { Explanation, LaidDown, Redeal } from "./Notices";
import { narrate, peopleAt, promptFor, refusalFor } from "./narration";
import { PracticeMark } from "./PracticeMark";
import { Presence } from "./Presence";
import { usePlayhead } from "./playhead";
import { Scenery } from "./Scenery";
import { Backs, Seat } from "./Seat";
import { Slate } from "./Slate";
import { type Scene, sceneAt } from "./scene";
import { chime, rustle } from "./sounds";
import { dealer, isDoubling } from "./steps";
import { Trick } from "./Trick";
import "./table.css";

interface Props {
  /** The newest view. The table walks towards it at the player's pace. */
  view: View;
  /** Rejects if the move failed. */
  onAction: (action: Action) => Promise<unknown>;
  /** Called when the table says why a card may not be played. */
  onRefusal?: () => void;
  menu: ComponentChildren;
  /** Shown over the table once the deal has been seen to its end. */
  result: ComponentChildren;
  /** Shown to an onlooker where a player has his hand. */
  aside?: ComponentChildren;
  /** Begins at the view's newest step, and not with the shuffle. */
  resume?: boolean;
  /** Offers no move, and leaves the last trick lying. */
  paused?: boolean;
  /** No deal follows, so one that is thrown in ends with `result` too. */
  last?: boolean;
  /** Follows the player's habits. A lesson or a puzzle does not: it asks every question and shows every mark. */
  habitual?: boolean;
  /** Drawn on the table, and told how far the table has got. */
  overlay?: (moment: Moment) => ComponentChildren;
}

export interface Moment {
  view: View;
  scene: Scene;
  /** All has been shown, and the viewer is to bid, double or play. */
  deciding: boolean;
}

/** Sends one action at a time; `busy` lasts until it is answered and a double tap has passed. */
function useActions(onAction: Props["onAction"]): [busy: boolean, act: (action: Action) => Promise<void>] {
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);
  async function act(action: Action) {
    if (sending.current) return;
    sending.current = true;
    setBusy(true);
    await Promise.allSettled([onAction(action), new Promise((done) => setTimeout(done, doubleTapMs))]);
    sending.current = false;
    setBusy(false);
  }
  return [busy, act];
}

export function Table(props: Props) {
  return (
    <Currency.Provider value={props.view.display.rules.currency}>
      <Deal {...props} />
    </Currency.Provider>
  );
}

function Deal({
  view: newest,
  onAction,
  onRefusal,
  menu,
  result,
  aside,
  resume,
  paused,
  last,
  habitual,
  overlay,
}: Props) {
  const t = tableTexts();
  const { view, steps, at } = usePlayhead(newest, resume, paused);
  const scene = sceneAt(view, steps, at);
  const past = steps.slice(0, at + 1);
  const [busy, act] = useActions(onAction);
  const current = scene.caughtUp && view.deal === newest.deal;
  const onTurn = current && !paused && scene.turn === view.seat;
  const { calls, contracts, cards } = onTurn && !busy ? view.state : ({} as Partial<View["state"]>);

  const likes = (habit: Habit) => !!habitual && habits[habit].value;
  // A card is never given away unasked, even if no other may be.
  useForcedCard(view, (scene.phase === "play" && cards) || [], likes("playForced"), (card) => act({ card }));

  const asked = current && isDoubling(scene.phase) && view.state.calls ? scene.phase : undefined;
  const mayDouble = !!asked && !!view.state.calls?.includes(asked);
  const silent = asked !== "knock" && likes("skipKontra");
  const eligible = mayDouble && !silent;
  const elsewhere = usesAnotherScreen(view);
  // Against bots there is nothing to hide, but the page that he is using may be asking him.
  const timed = !!asked && asked !== "knock" && (peopleAt(view) > 1 || (mayDouble && silent && elsewhere));
  const counting = timed && !silent;
  const question = asked && eligible && !timed && !busy && <Question key={asked} call={asked} act={act} />;
  // When all pass, there is a result only where that costs something.
  const settled = current && (!!view.state.result || (!!last && !!result && scene.phase === "redeal"));
  const mayAsk = !paused && !last && view.seat !== null && !view.players[view.seat]?.ready;
  const mayClaim = onTurn && !busy && view.display.may_claim;
  const south = Object.values(scene.places).find(({ side }) => side === "south");

  const moment = `${view.deal}/${at}`;
  const [refused, setRefused] = useState<{ card: Card; moment: string }>();
  // A moment comes again when a card is taken back.
  useEffect(() => () => setRefused((shown) => (shown?.moment === moment ? undefined : shown)), [moment]);
  const refusal = refused?.moment === moment ? refusalFor(view, scene, refused.card) : undefined;
  const prompt = paused && scene.caughtUp ? "" : promptFor(view, scene);
  const asksInPanel = (onTurn && scene.phase !== "play") || eligible || counting;

  // A lesson may turn a legal card down, and the moment then stays the same.
  function play(card: Card) {
    setRefused(undefined);
    act({ card });
  }

  function refuse(card: Card) {
    if (busy || paused) return;
    setRefused({ card, moment });
    onRefusal?.();
  }

  useEffect(() => {
    if (onTurn || eligible || counting) chime();
  }, [onTurn || eligible || counting, moment]);

  useEffect(() => rustle(scene.step), [moment]);

  useEffect(() => {
    addEventListener("keydown", enterByArrow);
    return () => removeEventListener("keydown", enterByArrow);
  }, []);

  return (
    <main class="table-room">
      <div class="table" data-phase={scene.phase} data-deal={view.deal}>
        <h1 class="visually-hidden">{t.title}</h1>
        <Scenery />
        {/* The whole deck is fetched ahead, so that no card is blank as it is played. */}
        <div hidden>
          {view.display.opening.order.map((card) => (
            <CardImage key={card} card={card} decorative />
          ))}
        </div>
        <Slate view={view} scene={scene} past={past} />
        {view.practice && <PracticeMark />}
        <div class="table-tools">
          <LastTrick key={view.deal} view={view} trick={scene.lastTrick} />
          {menu}
        </div>
        {Object.values(scene.places).map((place) => (
          <Seat key={place.side} place={place} scene={scene} lowestBid={view.display.lowest_bid}>
            <Presence view={view} seat={place.seat} ended={scene.step.kind === "end"} />
          </Seat>
        ))}
        <div class="table-centre">
          <Trick scene={scene} />
          {scene.laidDown && <LaidDown cards={scene.laidDown} />}
          {scene.step.kind === "contract" && scene.step.explained && scene.contract && (
            <Explanation view={view} contract={scene.contract} />
          )}
          {calls && scene.phase === "auction" && <Bidding calls={calls} display={view.display} act={act} />}
          {calls && scene.phase === "hochzeit" && <Proposal view={view} calls={calls} act={act} />}
          {onTurn && scene.phase === "exchange" && <Giving view={view} />}
          {scene.step.kind === "exchange" && <Exchange view={view} />}
          {!!contracts?.length && <Declaring contracts={contracts} act={act} />}
          {asked === "knock" && question}
          {current && !settled && scene.phase === "redeal" && <Redeal view={view} act={mayAsk ? act : undefined} />}
          {mayClaim && (
            <button type="button" class="button claim" data-claim onClick={() => act({ claim: true })}>
              {t.claim}
            </button>
          )}
        </div>
        <div class="table-prompt">
          {!refusal && !asksInPanel && prompt && <p class={onTurn ? "prompt yours" : "prompt"}>{prompt}</p>}
          {asked !== "knock" && question}
          {asked && timed && (
            <Countdown
              key={asked}
              call={asked}
              eligible={eligible}
              elsewhere={elsewhere}
              silent={silent}
              act={onAction}
            />
          )}
          {asked && !timed && !eligible && <PassAtOnce key={asked} act={onAction} />}
          <div role="alert">
            {refusal && (
              <p key={refused?.card} class="prompt refusal" data-refusal>
                {refusal}
              </p>
            )}
          </div>
        </div>
        {view.seat === null && south ? (
          <div class="hand onlooker">
            <Backs place={south} scene={scene} />
            {aside}
          </div>
        ) : (
          <Hand
            key={view.deal}
            scene={scene}
            dealerSide={scene.places[dealer].side}
            playable={cards ?? []}
            raiseFirst={habits.raiseFirst.value}
            stars={!likes("hideStars")}
            onPlay={play}
            onRefused={refuse}
          />
        )}
        {likes("takeBack") && newest.may_take_back && (
          <button
            type="button"
            class="icon-button take-back"
            aria-label={t.takeBack}
            title={t.takeBack}
            aria-disabled={busy}
            data-take-back
            onClick={() => act({ take_back: true })}
          >
            <Icon name="undo" />
          </button>
        )}
        <div class="visually-hidden" role="log" aria-label={t.log}>
          {past.map((step, i) => {
            const line = narrate(view, step);
            return line && <p key={`${view.deal}/${i}`}>{line}</p>;
          })}
          {view.taken_back && <p key={`back ${moment}`}>{t.whyPractice}</p>}
          {onTurn && <p key={`turn ${moment}`}>{prompt}</p>}
        </div>
        {overlay?.({ view, scene, deciding: onTurn || eligible })}
        {settled && result && <div class="table-result">{result}</div>}
      </div>
    </main>
  );
}
