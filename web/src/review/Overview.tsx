import { texts } from "../i18n/language";
import { seats } from "../table/steps";
import { Choice, LanguageChoice } from "../ui/Choice";
import { Pending } from "../ui/Pending";
import type { Grade, Seat } from "../wire";
import { Advice } from "./Advice";
import { Mark } from "./Mark";
import { expected, moveName, namesIn, stageName } from "./names";
import { outcomeOf } from "./outcome";
import type { Study } from "./study";
import "./overview.css";

function Moment({ study, grade, explained }: { study: Study; grade: Grade; explained?: boolean }) {
  const t = texts().review;
  function show(event: Event) {
    // The button is about to go, and the focus would go with it.
    (event.currentTarget as HTMLElement).closest<HTMLElement>(".review-detail")?.focus({ preventScroll: true });
    study.goTo(grade.index);
  }
  return (
    <button type="button" class="review-moment" data-moment={grade.index} onClick={show}>
      <Mark verdict={grade.verdict} />
      <span>
        {stageName(grade)} · {study.names[grade.seat]}: <b>{moveName(study, grade)}</b>
      </span>
      <small class={grade.verdict}>{grade.verdict === "mistake" ? expected(study, -grade.fair_cost) : t.unlucky}</small>
      {explained && <Advice study={study} grade={grade} named />}
    </button>
  );
}

function TurningPoints({ study }: { study: Study }) {
  const t = texts().review;
  const { turningPoints, grades, decisions } = study;
  if (!turningPoints) return <Pending asked={study} label={t.grading(grades.length, decisions.length)} />;
  return (
    <div class="review-moments" data-turning-points>
      {grades
        .filter(({ index }) => turningPoints.includes(index))
        .map((grade) => (
          <Moment key={grade.index} study={study} grade={grade} explained />
        ))}
      {turningPoints.length === 0 && <p>{t.noTurningPoint}</p>}
    </div>
  );
}

interface Props {
  study: Study;
  onViewpoint: (seat: Seat) => void;
  /** The reader says which seat was his, or that none was. */
  onClaim?: (seat?: Seat) => void;
}

/** How the deal ended, where it turned, and how one player did. */
export function Overview({ study, onViewpoint, onClaim }: Props) {
  const t = texts().review;
  const { game, view, names, grades, viewpoint, own } = study;
  const taken = grades.filter(({ seat, forced }) => seat === viewpoint && !forced);
  const count = (verdict: Grade["verdict"]) => taken.filter((grade) => grade.verdict === verdict).length;
  return (
    <>
      <div class="review-heading">
        <h2>
          <small data-outcome>{outcomeOf(game, view.state.result, names, view.display.rules.currency)}</small>{" "}
          {t.turningPoints}
        </h2>
      </div>
      <TurningPoints study={study} />
      <Choice
        label={t.viewpoint}
        options={Object.fromEntries(seats.map((seat) => [seat, names[seat] ?? ""]))}
        value={String(viewpoint)}
        onChange={(seat) => onViewpoint(Number(seat) as Seat)}
      />
      <div class="review-moments">
        <p data-tally>{t.tally(count("good"), count("mistake"), count("unlucky"))}</p>
        {taken
          .filter(({ verdict }) => verdict !== "good")
          .map((grade) => (
            <Moment key={grade.index} study={study} grade={grade} />
          ))}
        {onClaim && (
          <button
            type="button"
            class={viewpoint === own ? "result-link" : "button"}
            data-claim-seat
            onClick={() => onClaim(viewpoint === own ? undefined : viewpoint)}
          >
            {(viewpoint === own ? t.disclaim : t.claim)(namesIn(game)[viewpoint] ?? "")}
          </button>
        )}
      </div>
      <details class="review-note">
        <summary>{t.how}</summary>
        {t.method.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <LanguageChoice bare />
      </details>
    </>
  );
}
