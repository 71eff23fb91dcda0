import { AskLink } from "../advice/Ways";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { CardImage } from "../ui/CardImage";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { course } from "./course";
import { PlayForReal } from "./PlayForReal";
import { isFinished } from "./progress";
import "./contents.css";

const drills = [
  { id: "bidding", card: "EO" },
  { id: "counting", card: "EZ" },
] as const;

function Drills() {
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
  const done = course.filter(({ id }) => isFinished(id)).length;
  const next = course.find(({ id }) => !isFinished(id));
  return (
    <Page title={t.title} lead={done ? t.progress(done, course.length) : t.lead}>
      {next ? (
        <Link href={`/learn/${next.id}`} class="button primary">
          {done ? t.resume(t.lessons[next.id]) : t.begin}
        </Link>
      ) : (
        <PlayForReal />
      )}
      <ol class="lessons">
        {course.map(({ id, card }, i) => (
          <li key={id} data-lesson={id} data-finished={isFinished(id) || undefined}>
            <Link href={`/learn/${id}`}>
              <CardImage card={card} decorative />
              <span>
                {i + 1}. {t.lessons[id]}
              </span>
              {isFinished(id) && <span class="visually-hidden">, {t.finished}</span>}
              <Icon name={isFinished(id) ? "check" : "forward"} />
            </Link>
          </li>
        ))}
      </ol>
      <Drills />
      <AskLink />
      <Link href="/rules" class="button">
        <Icon name="book" />
        {texts().ui.rules}
      </Link>
    </Page>
  );
}
