import { AskLink } from "../advice/Ways";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { CardImage } from "../ui/CardImage";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { beyond } from "./beyond";
import { course, type Lesson } from "./course";
import { lessonName, numberedName } from "./courses";
import { PlayForReal } from "./PlayForReal";
import { isFinished } from "./progress";
import "./contents.css";

function progressIn(lessons: Lesson[]) {
  const open = lessons.filter(({ id }) => !isFinished(id));
  return { done: lessons.length - open.length, next: open[0] };
}

function Lessons({ lessons }: { lessons: Lesson[] }) {
  return (
    <ol class="lessons">
      {lessons.map((lesson) => {
        const finished = isFinished(lesson.id);
        return (
          <li key={lesson.id} data-lesson={lesson.id} data-finished={finished || undefined}>
            <Link href={`/learn/${lesson.id}`}>
              <CardImage card={lesson.card} decorative />
              <span>{numberedName(lesson)}</span>
              {finished && <span class="visually-hidden">, {texts().learn.finished}</span>}
              <Icon name={finished ? "check" : "forward"} />
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

function Beyond() {
  const t = texts().beyond;
  return (
    <section class="learn-part">
      <h2>{t.title}</h2>
      <p class="page-lead">{t.lead}</p>
      <Lessons lessons={beyond} />
    </section>
  );
}

const drills = [
  { id: "bidding", card: "EO" },
  { id: "counting", card: "EZ" },
] as const;

export function DrillList() {
  const t = texts().drills;
  return (
    <section class="learn-part">
      <h2>{t.title}</h2>
      <p class="page-lead">{t.lead}</p>
      <ul class="lessons">
        {drills.map(({ id, card }) => (
          <li key={id}>
            <Link href={`/drills/${id}`}>
              <CardImage card={card} decorative />
              <span>{t[id].title}</span>
              <Icon name="forward" />
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Contents() {
  const t = texts().learn;
  // Whoever has begun the second course is past the first.
  const current = progressIn(beyond).done ? beyond : course;
  const { done, next } = progressIn(current);
  return (
    <Page title={t.title} lead={done ? t.progress(done, current.length) : t.lead}>
      {next ? (
        <Link href={`/learn/${next.id}`} class="button primary">
          {done ? t.resume(lessonName(next)) : t.begin}
        </Link>
      ) : (
        <PlayForReal />
      )}
      <details class="learn-rules" open={current === course && !!next}>
        <summary>{t.rulesCourse}</summary>
        <Lessons lessons={course} />
      </details>
      <Beyond />
      <DrillList />
      <AskLink />
      <Link href="/rules" class="button">
        <Icon name="book" />
        {texts().ui.rules}
      </Link>
    </Page>
  );
}
