import { texts } from "../i18n/language";
import type { ProgressReport, TrendPoint } from "../wire";
import { figure, levels } from "./figures";

const [width, height, left, right, top, bottom] = [320, 190, 26, 78, 10, 22];
const lineHeight = 12;

/** The rating over time in its interval, beside the levels. Less is better, so the axis points down and progress goes up. */
export function Trend({ report: { trend, levels: bots } }: { report: ProgressReport }) {
  const t = texts().games;
  const [first, last] = [trend[0], trend.at(-1)];
  if (!first || !last || first === last) return <p class="games-note">{t.chartLater}</p>;
  const best = Math.min(-1, ...trend.map(({ mean }) => mean));
  const worst = Math.max(
    1.25 * bots.beginner.lost.mean,
    last.mean + last.margin,
    ...trend.map(({ mean }) => 1.1 * mean),
  );
  const x = (after: number) => left + ((after - first.after) / (last.after - first.after)) * (width - left - right);
  const y = (lost: number) =>
    top + ((Math.min(Math.max(lost, best), worst) - best) / (worst - best)) * (height - top - bottom);
  const line = (points: TrendPoint[], side: number) =>
    points.map(({ after, mean, margin }) => `${x(after)},${y(mean + side * margin)}`).join(" ");
  const step = [5, 10, 20, 50, 100].find((size) => worst / size <= 5) ?? 100 * Math.ceil(worst / 500);
  const ticks = Array.from({ length: Math.floor(worst / step) + 1 }, (_, i) => i * step);
  // A level's name moves down where the one above would cover it.
  let taken = 0;
  const marks = [...levels].reverse().map((level) => {
    const at = y(bots[level].lost.mean);
    taken = Math.max(at + 4, taken + lineHeight);
    return { level, at, label: taken };
  });
  return (
    <figure class="games-trend">
      <svg
        viewBox={`0 0 ${width} ${height}`}
        role="img"
        aria-label={t.chartSays(figure(first.mean), first.after, figure(last.mean), last.after)}
      >
        <rect x={left} y={top} width={width - left - right} height={height - top - bottom} />
        {ticks.map((tick) => (
          <text key={tick} x={left - 4} y={y(tick) + 4} text-anchor="end">
            {tick}
          </text>
        ))}
        <polygon points={`${line(trend, 1)} ${line([...trend].reverse(), -1)}`} />
        {marks.map(({ level, at, label }) => (
          <g key={level}>
            <line x1={left} x2={width - right} y1={at} y2={at} />
            <text x={width - right + 4} y={label}>
              {t.levels[level]}
            </text>
          </g>
        ))}
        <polyline points={line(trend, 0)} />
        <circle cx={x(last.after)} cy={y(last.mean)} r={3.5} />
        <text x={left} y={height - 6}>
          {t.deals(first.after)}
        </text>
        <text x={width - right} y={height - 6} text-anchor="end">
          {t.deals(last.after)}
        </text>
      </svg>
      <figcaption class="games-note">{t.chartKey}</figcaption>
    </figure>
  );
}
