import { useEffect, useRef, useState } from "preact/hooks";
import { Aids } from "../hints/Aids";
import { hintInPractice } from "../hints/api";
import { localized, texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import { useReply } from "../net/useReply";
import { PracticeTable } from "../practice/PracticeTable";
import { explain } from "../result/reasons";
import { Prose } from "../rules/parts";
import { sessionStore } from "../storage";
import { keepOfferingFocus } from "../table/focus";
import { useMarked } from "../table/marks";
import type { Moment } from "../table/Table";
import type { Game, Move, Practice, Result } from "../wire";
import type { Lesson } from "./course";
import { bidding, deals, thenCalls } from "./deals";
import { PlayForReal } from "./PlayForReal";
import { Heading, Leave } from "./parts";
import { finish } from "./progress";

const { game, seat } = bidding(deals.first, 0);

/** The deal so far outlasts a reload, until it has been seen to its end. */
const begunKey = "firstDeal";
const begun = (): Game => JSON.parse(sessionStore.getItem(begunKey) ?? "null") ?? game;

const othersPass = (game: Game) => (game.calls?.length === 1 ? thenCalls("pass", "pass", "pass")(game) : game);

/** The learner must come to declare a Rufspiel. The cards are his own choice. */
const keepsToRufspiel = (move: Move) =>
  "card" in move || ("call" in move ? move.call : move.contract.kind) === "rufspiel";

/** What the note speaks of: how far the table has been shown, not how far the game has got. */
interface Stage {
  topic: "dealing" | "bid" | "call" | "card" | "watch" | "ready";
  game: Game;
  partner?: string;
}

function topicOf({ scene, deciding }: Moment): Stage["topic"] {
  if (scene.step.kind === "end") return "ready";
  if (scene.contract) return deciding ? "card" : "watch";
  if (scene.phase === "deal") return "dealing";
  return scene.phase === "auction" ? "bid" : "call";
}

function Watcher({ moment, game, onStage }: { moment: Moment; game: Game; onStage: (stage: Stage) => void }) {
  const { partner, places } = moment.scene;
  const topic = topicOf(moment);
  useEffect(
    () => onStage({ topic, game, partner: partner === undefined ? undefined : places[partner].name }),
    [topic, partner, game],
  );
  return <Aids moment={moment} points trumps={false} voids={false} />;
}

function CardAdvice({ game }: { game: Game }) {
  const t = texts().learn.guided;
  const { body, trouble } = useReply(() => hintInPractice(game, seat));
  const advice = body && "card" in body ? body : undefined;
  useMarked(advice ? [advice.card] : []);
  if (!advice) return <Prose text={[trouble ? t.noAdvice : t.thinking]} />;
  return <Prose text={[t.advice(cardName(advice.card)), localized(advice.reason.text)]} />;
}

function Outcome({ end, lesson, again }: { end: Practice; lesson: Lesson; again: () => void }) {
  const t = texts().learn.guided;
  const { won, points = 0, reason, payout } = end.view.state.result as Result;
  const facts = { side: points, rest: 120 - points, alone: false, stake: String(Math.abs(payout[seat] ?? 0)) };
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    finish(lesson.id);
    sessionStore.removeItem(begunKey);
    return keepOfferingFocus(root.current?.querySelector("button") ?? null);
  }, []);
  return (
    <div ref={root} class="sheet lesson-outcome" data-result={reason}>
      <div role="alert">
        <h2>{won ? t.won : t.lost}</h2>
        <p>{explain(reason, { ...facts, trick: 0, trickPoints: 0 })}</p>
      </div>
      <PlayForReal />
      <button type="button" class="button" data-again onClick={again}>
        {t.again}
      </button>
    </div>
  );
}

/** A whole deal against the bots, with the coach's advice at every turn. */
export function FirstDeal({ lesson }: { lesson: Lesson }) {
  const t = texts().learn.guided;
  const [round, setRound] = useState(0);
  const [{ topic, partner, game: now }, setStage] = useState<Stage>({ topic: "dealing", game });
  const [strayed, setStrayed] = useState(false);

  function allows(move: Move): boolean {
    setStrayed(!keepsToRufspiel(move));
    return keepsToRufspiel(move);
  }

  function words() {
    if (topic === "card") return <CardAdvice key={now.plays?.length} game={now} />;
    if (topic === "watch") return <Prose text={[partner ? t.partner(partner) : t.hidden]} />;
    return <Prose text={[strayed && t.stay, t[topic]]} />;
  }

  return (
    <PracticeTable
      key={round}
      game={begun()}
      seat={seat}
      bots
      script={othersPass}
      allows={allows}
      onMove={(_, after) => sessionStore.setItem(begunKey, JSON.stringify(after.game))}
      menu={<Leave />}
      note={
        <>
          <Heading lesson={lesson} />
          <div class="lesson-words" data-topic={topic}>
            {words()}
          </div>
        </>
      }
      overlay={(moment, { game }) => <Watcher moment={moment} game={game} onStage={setStage} />}
      result={(end) => <Outcome end={end} lesson={lesson} again={() => setRound(round + 1)} />}
    />
  );
}
