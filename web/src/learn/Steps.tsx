import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import { Felt } from "../practice/Felt";
import { PracticeTable } from "../practice/PracticeTable";
import { WithNote } from "../practice/WithNote";
import { navigate, replaceFragment } from "../router";
import { Prose } from "../rules/parts";
import { offerFocus, walkButtons } from "../table/focus";
import type { Card, Move } from "../wire";
import type { Lesson, Step } from "./course";
import { lessonAfter, wordingOf } from "./courses";
import { Heading, Leave, Next } from "./parts";
import { finish } from "./progress";
import { Spread } from "./Spread";

/** A move as the course spells it. */
function spell(move: Move): string {
  if ("card" in move) return move.card;
  if ("call" in move) return move.call;
  const { kind, tout, suit } = move.contract;
  return [kind, tout && "tout", suit].filter(Boolean).join("-");
}

function Answers({ answers, onAnswer }: { answers: Record<string, string>; onAnswer: (letter: string) => void }) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => offerFocus(root.current?.querySelector("button")), []);
  return (
    <div ref={root} class="lesson-answers" role="toolbar" aria-labelledby="lesson-task" onKeyDown={walkButtons}>
      {Object.entries(answers).map(([letter, answer]) => (
        <button key={letter} type="button" class="button" data-answer={letter} onClick={() => onAnswer(letter)}>
          {answer}
        </button>
      ))}
    </div>
  );
}

interface Tries {
  at: number;
  found: string[];
  /** The latest try, if it was wrong. */
  missed?: string;
}

/** The address holds the step, counted from 1, so that a reload comes back to it. */
function addressedStep({ steps }: Lesson): number {
  const at = Number(location.hash.slice(1)) - 1;
  return at in steps ? at : 0;
}

/** A lesson, step by step. The note outlives the steps, so that a screen reader hears each change in it. */
export function Steps({ lesson }: { lesson: Lesson }) {
  const t = texts().learn;
  const [{ at, found, missed }, setTries] = useState<Tries>(() => ({ at: addressedStep(lesson), found: [] }));
  const step = lesson.steps[at] as Step;
  const { teach, task, answers, wrong, done } = wordingOf(step);
  const needed = step.needs ? step.right?.length : 1;
  const solved = found.length === needed;
  const last = at === lesson.steps.length - 1;
  const following = lessonAfter(lesson);

  function accepts(choice: string): boolean {
    const { right, needs } = step;
    const good = !right || (needs === "all in order" ? right[found.length] === choice : right.includes(choice));
    if (!good) setTries({ at, found, missed: choice });
    return good;
  }

  function record(choice: string) {
    setTries({ at, found: [...found, choice] });
    if (last && found.length + 1 === needed) finish(lesson.id);
  }

  function attempt(choice: string) {
    if (!solved && !found.includes(choice) && accepts(choice)) record(choice);
  }

  function next() {
    if (last) return navigate(following ? `/learn/${following.id}` : "/learn");
    setTries({ at: at + 1, found: [] });
    replaceFragment(String(at + 2));
  }

  const named = missed && "cards" in step && !answers && t.thatIs(cardName(missed as Card));
  const reply = missed && [named, wrong?.[missed] ?? wrong?.other].filter(Boolean).join(" ");
  const question = answers && !solved && <Answers key={step.id} answers={answers} onAnswer={attempt} />;
  const note = (
    <>
      <Heading lesson={lesson} at={at} />
      <div class="lesson-words" data-step={step.id} data-says={solved ? "done" : missed ? "wrong" : "teach"}>
        <Prose text={[solved ? done : reply || teach]} />
      </div>
      {solved ? (
        <Next label={last ? (following ? t.nextLesson : t.allLessons) : t.next} onClick={next} />
      ) : (
        <p id="lesson-task" class="lesson-task">
          {task}
        </p>
      )}
    </>
  );

  return (
    <WithNote note={note}>
      {"cards" in step ? (
        <Felt menu={<Leave />}>
          <Spread key={step.id} layout={step} {...{ found, missed, solved }} onTap={answers ? undefined : attempt} />
          {question}
        </Felt>
      ) : (
        <PracticeTable
          key={step.id}
          game={step.game}
          seat={step.seat}
          bots={false}
          resume={!step.dealt}
          paused={solved || !!answers}
          script={step.script}
          allows={(move) => accepts(spell(move))}
          onRefusal={() => setTries({ at, found })}
          onMove={(move) => record(spell(move))}
          menu={<Leave />}
          overlay={() => question}
        />
      )}
    </WithNote>
  );
}
