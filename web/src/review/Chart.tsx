import { texts } from "../i18n/language";
import { seats } from "../table/steps";
import { percent } from "./names";
import { cardsPlayedBy, isPlay } from "./position";
import { overview, type Study } from "./study";
import "./chart.css";

/** One seat's chance of winning after each card. A slider lies over it, for finger, mouse and keys alike. */
export function Chart({ study }: { study: Study }) {
  const t = texts().review;
  const { chart = [], grades, decisions, at, goTo, viewpoint, names, own } = study;
  const cards = decisions.filter(isPlay);
  if (!cards.length) return null;
  const chances = chart.map((bySeat) => bySeat[viewpoint] ?? 0);
  const played = cardsPlayedBy(decisions[at]);
  const now = chances[played];
  const point = (card: number) => `${card} ${1 - (chances[card] ?? 0)}`;
  const line = `M${chances.map((_, card) => point(card)).join("L")}`;
  const trickEnds = cards.filter(({ after }) => after % seats.length === 0).map(({ after }) => `M${after} 0V1`);
  const marked = grades.filter((grade) => isPlay(grade) && grade.verdict !== "good");
  const label = viewpoint === own ? t.yourChance : t.chanceOf(names[viewpoint] ?? "");
  return (
    <div class="chart">
      <p aria-hidden="true">
        <span>{label}</span>
        <b data-chance>{now !== undefined && percent(now)}</b>
      </p>
      <div>
        <svg viewBox={`0 0 ${cards.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          {chances.length > 0 && <path class="chart-area" d={`${line}V1H0z`} />}
          <path class="chart-grid" d={`M0 .5H${cards.length}${trickEnds.join("")}`} />
          {chances.length > 0 && <path class="chart-line" d={line} data-chart />}
          <path class="chart-now" d={`M${played} 0V1`} />
          {marked.map((grade) => (
            <g key={grade.index} class={`chart-dot ${grade.verdict}`}>
              <path d={`M${point(grade.after + 1)}h0`} />
              <path d={`M${point(grade.after + 1)}h0`} />
            </g>
          ))}
        </svg>
        <input
          type="range"
          max={cards.length}
          value={played}
          aria-label={label}
          aria-valuetext={t.afterCards(played, now === undefined ? "…" : percent(now))}
          onInput={(event) => goTo(cards[event.currentTarget.valueAsNumber - 1]?.index ?? overview)}
        />
      </div>
    </div>
  );
}
