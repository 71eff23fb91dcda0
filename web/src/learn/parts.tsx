import { useLayoutEffect, useRef } from "preact/hooks";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { Icon } from "../ui/Icon";
import type { Lesson } from "./course";
import { numberedName } from "./courses";

/** The first line of the note: the lesson, and how far it has come. */
export function Heading({ lesson, at = 0 }: { lesson: Lesson; at?: number }) {
  const t = texts().learn;
  const { steps } = lesson;
  return (
    <div class="lesson-heading">
      <h2>{numberedName(lesson)}</h2>
      {steps.length > 0 && (
        <span class="lesson-dots" role="img" aria-label={t.step(at + 1, steps.length)}>
          {steps.map((step, i) => (
            <span key={step.id} class={i <= at ? "reached" : undefined} />
          ))}
        </span>
      )}
    </div>
  );
}

export function Next({ label, onClick }: { label: string; onClick: () => void }) {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => button.current?.focus(), []);
  return (
    <button ref={button} type="button" class="button primary lesson-next" data-next onClick={onClick}>
      {label}
      <Icon name="forward" />
    </button>
  );
}

export function Leave() {
  return (
    <Link href="/learn" class="icon-button lesson-leave">
      <Icon name="close" />
      <span class="visually-hidden">{texts().learn.allLessons}</span>
    </Link>
  );
}
