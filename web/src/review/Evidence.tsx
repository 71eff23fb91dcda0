import { localized, texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import { seatAfter } from "../table/steps";
import { CardImage } from "../ui/CardImage";
import type { Grade } from "../wire";
import { told } from "./Advice";
import { percent } from "./names";
import type { Study } from "./study";
import "./evidence.css";

interface Props {
  study: Study;
  grade: Grade;
}

/** What the seat could infer about the other hands. */
export function Clues({ study, grade: { clues } }: Props) {
  if (!clues) return null;
  return (
    <section class="review-evidence" data-clues>
      <h3>{texts().review.clues}</h3>
      <ul>
        {clues.map(({ seat, code, text, chance }) => (
          <li key={`${seat}${code}`}>
            <b>{study.names[seat]}:</b> {localized(text)} {chance < 1 && <small>({percent(chance)})</small>}
          </li>
        ))}
      </ul>
    </section>
  );
}

/** One way in which the unseen cards could lie, where the mistake tells. */
export function Layout({ study, grade }: Props) {
  const t = texts().review;
  const { layout, better, goal = "win" } = grade;
  if (!layout || !better || !("card" in better) || !("card" in grade)) return null;
  const others = [1, 2, 3].map((i) => seatAfter(grade.seat, i)).filter((seat) => layout[seat]?.length);
  return (
    <section class="review-evidence" data-layout>
      <h3>{t.layout}</h3>
      <p>
        {t.inLayout[goal](cardName(better.card), cardName(grade.card))} {!grade.layout_solved && t.asBotsPlay}
      </p>
      <dl class="review-layout">
        {others.map((seat) => (
          <div key={seat}>
            <dt>{study.names[seat]}</dt>
            <dd>
              {layout[seat]?.map((card) => (
                <CardImage key={card} card={card} />
              ))}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

/** What speaks for the move that was made. A mistake's clues are shown without asking. */
export function Why({ study, grade }: Props) {
  const t = texts().review;
  return (
    <details
      class="review-why"
      data-why
      open={study.asksWhy}
      onToggle={(event) => study.askWhy(event.currentTarget.open)}
    >
      <summary>{grade.better ? t.whyAnyway : t.why}</summary>
      <p>{grade.reason ? told(study, grade, grade.reason) : "card" in grade ? t.whyForcedCard : t.whyForcedCall}</p>
      {!grade.better && <Clues study={study} grade={grade} />}
    </details>
  );
}
