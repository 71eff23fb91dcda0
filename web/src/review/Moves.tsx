import { texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import { seats } from "../table/steps";
import { SuitSign } from "../ui/CardImage";
import type { Decision, Suit } from "../wire";
import { Mark } from "./Mark";
import { moveName, stageName } from "./names";
import { asPlayed, isPlay } from "./position";
import type { Study } from "./study";
import "./moves.css";

function Shorthand({ study, decision }: { study: Study; decision: Decision }) {
  if ("call" in decision) return <small>{moveName(study, decision)}</small>;
  if ("contract" in decision) {
    const { kind, tout, suit } = decision.contract;
    return (
      <small>
        {suit && <SuitSign suit={suit} decorative />} {contractName({ kind, tout })}
      </small>
    );
  }
  const [suit, rank] = decision.card;
  return (
    <>
      <SuitSign suit={suit as Suit} decorative />
      <span class={isPlay(decision) && decision.after % seats.length === 0 ? "leads" : undefined}>
        {rank === "Z" ? "10" : rank}
      </span>
    </>
  );
}

/** Every decision: a row for each trick, and a column for each player. */
export function Moves({ study }: { study: Study }) {
  const { decisions, grades, names, at, goTo } = study;
  const t = texts().review;
  const stages = [...new Set(asPlayed(decisions).map(stageName))];
  if (!stages.length) return null;

  function entry(decision: Decision) {
    const verdict = grades[decision.index]?.verdict;
    return (
      <button
        key={decision.index}
        type="button"
        aria-label={[moveName(study, decision), verdict && t.verdicts[verdict]].filter(Boolean).join(": ")}
        aria-current={decision.index === at}
        tabIndex={decision.index === Math.max(at, 0) ? 0 : -1}
        data-move={decision.index}
        data-verdict={verdict}
        onClick={() => goTo(decision.index)}
      >
        <Shorthand study={study} decision={decision} />
        <Mark verdict={verdict} />
      </button>
    );
  }

  return (
    <div class="review-moves">
      <table aria-label={t.moves}>
        <thead>
          <tr>
            <td />
            {seats.map((seat) => (
              <th key={seat} scope="col">
                {names[seat]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {stages.map((stage) => (
            <tr key={stage}>
              <th scope="row">{stage}</th>
              {seats.map((seat) => (
                <td key={seat}>
                  {decisions.filter((one) => one.seat === seat && stageName(one) === stage).map(entry)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
