import { texts } from "../i18n/language";
import { cardName, contractName } from "../i18n/words";
import { type Money, money } from "../ui/Amount";
import { Pending } from "../ui/Pending";
import type { Choice, Decision, Grade } from "../wire";
import { Advice } from "./Advice";
import { Clues, Layout, Why } from "./Evidence";
import { expected, moveName, percent, stageName } from "./names";
import { isPlay } from "./position";
import type { Study } from "./study";
import "./judgement.css";

/** Less is shown as 0 %. */
const leastShown = 0.005;
/** A cost below this share of the tolerance is not worth a figure. */
const leastCost = 1 / 6;
/** So many of the best options are listed, and the one taken. */
const listed = 4;

function FairGrade({ study, grade }: { study: Study; grade: Grade }) {
  const t = texts().review;
  const { forced, fair_cost, cost_noise, tolerance = 0, fair_loss, verdict } = grade;
  const figure = (amount: number) => expected(study, amount);
  const lost = verdict === "mistake" || (fair_cost > leastCost * tolerance && figure(fair_cost) !== figure(0));
  const margin = figure(cost_noise) === figure(0) ? "" : ` (±\u00a0${figure(cost_noise)})`;
  return (
    <div data-fair>
      <dt>{t.fair}</dt>
      <dd>
        <b>{lost ? figure(-fair_cost) : t.nothingLost}</b>
        {lost && t.onAverage + margin}
        {lost && fair_loss >= leastShown && <small>{t.lessChance(percent(fair_loss))}</small>}
        {lost && verdict !== "mistake" && <small>{t.withinNoise}</small>}
        {forced && t.noChoice}
      </dd>
    </div>
  );
}

/** A move that seems to cost more than the tolerance is not praised, even if the noise excuses it. */
function verdictOf({ verdict, goal, fair_cost, tolerance = 0 }: Grade): string {
  const t = texts().review;
  if (verdict === "mistake" && goal && goal !== "win") return t.costs[goal];
  return verdict === "good" && fair_cost > tolerance ? t.noClearMistake : t.verdicts[verdict];
}

function OpenGrade({
  grade: { open_loss, open_cost, open_best, turned },
  graded,
  money,
}: {
  grade: Grade;
  graded: boolean;
  money: Money;
}) {
  const t = texts().review;
  const loss = open_loss
    ? t.pointsLost(open_loss)
    : open_cost
      ? t.moneyLost(money.plain(open_cost))
      : turned
        ? t.gameLost
        : t.nothingLost;
  return (
    <div data-open>
      <dt>{t.open}</dt>
      <dd>
        {graded ? <b>{loss}</b> : t.notInRamsch}
        {open_best && t.bestOpen(cardName(open_best))}
        {turned && <small>{t.turned}</small>}
      </dd>
    </div>
  );
}

function choiceName(study: Study, grade: Grade, { cards, contract, call = "pass" }: Choice): string {
  if (cards) return cards.map(cardName).join(" / ");
  return contract ? contractName(contract) : moveName(study, grade, { call });
}

function Choices({ study, grade }: { study: Study; grade: Grade }) {
  const t = texts().review;
  const choices = grade.choices?.filter(({ made }, rank) => made || rank < listed);
  if (!choices) return null;
  const { goal = "win" } = grade;
  return (
    <div>
      <table class="review-choices" data-choices>
        <thead>
          <tr>
            <th scope="col">{t.choices}</th>
            <th scope="col">{t.goals[goal]}</th>
            <th scope="col">{t.payout}</th>
          </tr>
        </thead>
        <tbody>
          {choices.map((choice, rank) => (
            <tr
              key={rank}
              class={choice.made ? "made" : undefined}
              style={{ "--chance": choice.goal_chance ?? choice.chance }}
            >
              <th scope="row">
                {choiceName(study, grade, choice)} {choice.made && <small>{t.chosen}</small>}
              </th>
              <td>{percent(choice.goal_chance ?? choice.chance)}</td>
              <td>
                {expected(study, choice.payout, "signed")}
                {choice.noise ? <span class="review-noise"> ±{expected(study, Math.ceil(choice.noise))}</span> : null}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {!isPlay(grade) && <p class="review-note">{t.byStakes}</p>}
    </div>
  );
}

/** One decision's verdict, its two grades, and the options that were weighed. */
export function Judgement({ study, decision }: { study: Study; decision: Decision }) {
  const t = texts().review;
  const grade = study.grades[decision.index];
  return (
    <>
      <div class="review-heading" aria-live="polite" aria-atomic="true">
        <h2>
          <small>
            {stageName(decision)} · {study.names[decision.seat]}
          </small>{" "}
          {moveName(study, decision)}
        </h2>
        {grade && (
          <p class={`review-verdict ${grade.verdict}`} data-judged={grade.verdict}>
            {verdictOf(grade)}
          </p>
        )}
      </div>
      {grade ? (
        <>
          {grade.verdict !== "good" && (
            <p>
              <Advice study={study} grade={grade} />
            </p>
          )}
          {!grade.better && <Why study={study} grade={grade} />}
          <dl class="review-grades">
            <FairGrade study={study} grade={grade} />
            <OpenGrade
              grade={grade}
              graded={!isPlay(grade) || study.game.contract?.declarer !== undefined}
              money={money(study.view.display.rules.currency)}
            />
          </dl>
          <Choices study={study} grade={grade} />
          {grade.better && (
            <>
              <Clues study={study} grade={grade} />
              <Layout study={study} grade={grade} />
              <Why study={study} grade={grade} />
            </>
          )}
          {grade.puzzle && grade.seat === study.own && <p class="review-note">{t.keptAsPuzzle}</p>}
        </>
      ) : (
        <Pending asked={study} label={t.grading(study.grades.length, study.decisions.length)} />
      )}
    </>
  );
}
