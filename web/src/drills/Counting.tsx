import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Leave, Next } from "../learn/parts";
import { useReply } from "../net/useReply";
import { Failure } from "../practice/Failure";
import { Felt } from "../practice/Felt";
import { WithNote } from "../practice/WithNote";
import { Prose } from "../rules/parts";
import { sessionStore } from "../storage";
import { Table } from "../table/Table";
import type { Count } from "../wire";
import { fetchCounting } from "./api";
import { type Score, useScore } from "./score";

const questions = ["out", "points"] as const;
type Question = (typeof questions)[number];

/** A deal with both answers right makes the next a trick longer, and any other a trick shorter. */
const fewestTricks = 2;
const mostTricks = 7;
const tricksKey = "drill:tricks";

function NumberForm({ label, onAnswer }: { label: string; onAnswer: (answer: number) => void }) {
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  function submit(event: Event) {
    event.preventDefault();
    onAnswer(Number(field.current?.value));
  }
  return (
    <form class="drill-form" onSubmit={submit}>
      <label for="drill-answer" class="lesson-task">
        {label}
      </label>
      <input ref={field} id="drill-answer" inputMode="numeric" pattern=" *\d{1,3} *" autocomplete="off" required />
      <button type="submit" class="button primary">
        {texts().drills.counting.check}
      </button>
    </form>
  );
}

function Working({ question, count, answer }: { question: Question; count: Count; answer: number }) {
  const t = texts().drills.counting;
  const right = answer === count[question];
  const sum = count.tricks.length > 1 ? `${count.tricks.join(" + ")} = *${count.points}*` : `*${count.points}*`;
  const working =
    question === "out"
      ? t.outIs(count.trumps, count.fallen, count.held, count.out)
      : count.tricks.length
        ? t.pointsAre(sum)
        : t.noTrick;
  return (
    <div class="lesson-words" data-says={right ? "done" : "wrong"}>
      <Prose text={[`${right ? t.right : t.not(answer)} ${working}`]} />
    </div>
  );
}

interface Props {
  tricks: number;
  score: Score;
  onAnswer: (right: boolean) => void;
  onNext: (allRight: boolean) => void;
}

function Deal({ tricks, score, onAnswer, onNext }: Props) {
  const t = texts().drills.counting;
  const { body: drill, trouble, retry } = useReply(() => fetchCounting(tricks));
  // The steps are the first lead, each trick, and then each question.
  const [step, setStep] = useState(0);
  const [answers, setAnswers] = useState<Partial<Record<Question, number>>>({});
  const question = questions[step - tricks - 1];
  const view = drill?.views[Math.min(step, tricks)];
  const onward = () => setStep(step + 1);

  function words(count: Count) {
    if (!question) {
      return (
        <>
          <Prose text={[step ? t.trick(step, tricks) : t.teach(tricks)]} />
          <Next label={step === 0 ? t.begin : step < tricks ? t.nextTrick : t.toQuestions} onClick={onward} />
        </>
      );
    }
    const answer = answers[question];
    if (answer === undefined) {
      const give = (given: number) => {
        setAnswers({ ...answers, [question]: given });
        onAnswer(given === count[question]);
      };
      return <NumberForm key={question} label={t.questions[question]} onAnswer={give} />;
    }
    return (
      <>
        <Working question={question} count={count} answer={answer} />
        {question === questions.at(-1) ? (
          <Next label={t.nextDeal} onClick={() => onNext(questions.every((one) => answers[one] === count[one]))} />
        ) : (
          <Next label={texts().learn.next} onClick={onward} />
        )}
      </>
    );
  }

  const note = (
    <>
      <div class="lesson-heading">
        <h2>{t.title}</h2>
        {score.asked > 0 && <span data-score>{texts().drills.score(score.right, score.asked)}</span>}
      </div>
      {drill && words(drill.count)}
    </>
  );
  return (
    <WithNote note={note}>
      {view ? (
        <Table view={view} onAction={async () => {}} menu={<Leave />} result={undefined} resume paused />
      ) : (
        <Felt menu={<Leave />}>
          {trouble ? (
            <Failure trouble={trouble} retry={retry} />
          ) : (
            <p class="prompt connecting" role="status">
              {texts().practice.loading}
            </p>
          )}
        </Felt>
      )}
    </WithNote>
  );
}

/** Tricks are played on the real table, at the player's own pace, and he says what he has counted. */
export function Counting() {
  const [score, note] = useScore("counting");
  const [round, setRound] = useState(0);
  const tricks = Number(sessionStore.getItem(tricksKey) ?? fewestTricks);

  function next(allRight: boolean) {
    sessionStore.setItem(tricksKey, String(Math.min(Math.max(tricks + (allRight ? 1 : -1), fewestTricks), mostTricks)));
    setRound(round + 1);
  }

  return <Deal key={round} tricks={tricks} score={score} onAnswer={note} onNext={next} />;
}
