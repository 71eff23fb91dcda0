import { texts } from "../i18n/language";
import { seats } from "../table/steps";
import { percent } from "./names";
import { cardsPlayedBy, isPlay } from "./position";
import { overview, type Study } from "./study";
import "./chart.css";

/** Below this chance of winning, the game is gone. */
const gone = 0.1;

/** One seat's chance of winning after each card and, while the game is gone, that of getting free.
 A slider lies over it, for finger, mouse and keys alike. */
export function Chart({ study }: { study: Study }) {
  const t = texts().review;
  const { chart = [], free = [], grades, decisions, at, goTo, viewpoint, names, own } = study;
  const cards = decisions.filter(isPlay);
  if (!cards.length) return null;
  const chances = chart.map((bySeat) => bySeat[viewpoint] ?? 0);
  const played = cardsPlayedBy(decisions[at]);
  const now = chances[played];
  const point = (card: number) => `${card} ${1 - (chances[card] ?? 0)}`;
  const line = `M${chances.map((_, card) => point(card)).join("L")}`;
  const escapes = free.map((bySeat, card) => ((chances[card] ?? 1) < gone ? bySeat[viewpoint] : undefined));
  const endangered = escapes.some((chance) => chance !== undefined && chance < 1);
  const escapeLine = escapes.map((chance, card) =>
    chance === undefined ? "" : `${escapes[card - 1] === undefined ? "M" : "L"}${card} ${1 - chance}h0`,
  );
  const escaping = endangered ? escapes[played] : undefined;
  const said = `${now === undefined ? "…" : percent(now)}${escaping === undefined ? "" : `. ${t.goals.free} ${percent(escaping)}`}`;
  const trickEnds = cards.filter(({ after }) => after % seats.length === 0).map(({ after }) => `M${after} 0V1`);
  const marked = grades.filter((grade) => isPlay(grade) && grade.verdict !== "good");
  const label = viewpoint === own ? t.yourChance : t.chanceOf(names[viewpoint] ?? "");
  return (
    <div class="chart">
      <p aria-hidden="true">
        <span>{label}</span>
        <b data-chance>{now !== undefined && percent(now)}</b>
        {endangered && (
          <span class="chart-key" data-free>
            {t.goals.free} <b>{escaping !== undefined && percent(escaping)}</b>
          </span>
        )}
      </p>
      <div>
        <svg viewBox={`0 0 ${cards.length} 1`} preserveAspectRatio="none" aria-hidden="true">
          {chances.length > 0 && <path class="chart-area" d={`${line}V1H0z`} />}
          <path class="chart-grid" d={`M0 .5H${cards.length}${trickEnds.join("")}`} />
          {chances.length > 0 && <path class="chart-line" d={line} data-chart />}
          {endangered && <path class="chart-free" d={escapeLine.join("")} />}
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
          aria-valuetext={t.afterCards(played, said)}
          onInput={(event) => goTo(cards[event.currentTarget.valueAsNumber - 1]?.index ?? overview)}
        />
      </div>
    </div>
  );
}
