import { money } from "../ui/Amount";
import { type Balance, Debts, Standings } from "./Balance";

type Step = Record<string, number>;

/** As many as score-sheet.css has inks. */
const maxLines = 8;
const maxPoints = 200;
const [width, height, margin] = [320, 170, 8];

/** A player's total before the first step and after the others, thinned to what a chart can show. */
function course(steps: Step[], name: string): number[] {
  const stride = Math.ceil(steps.length / maxPoints);
  const totals = [0];
  let total = 0;
  steps.forEach((step, index) => {
    if (Object.hasOwn(step, name)) total += step[name] ?? 0;
    if ((steps.length - 1 - index) % stride === 0) totals.push(total);
  });
  return totals;
}

function Chart({ courses, label, currency }: { courses: number[][]; label: string; currency?: string }) {
  const { signed } = money(currency);
  const [low, high] = [Math.min(...courses.flat()), Math.max(...courses.flat())];
  const left = margin + 7 * Math.max(signed(low).length, signed(high).length);
  const y = (total: number) => margin + ((high - total) / (high - low || 1)) * (height - 2 * margin);
  const points = (totals: number[]) =>
    totals.map((total, index) => `${left + (index / (totals.length - 1)) * (width - left - 2)},${y(total)}`).join(" ");
  const levels = [0, ...[low, high].filter((level) => Math.abs(y(level) - y(0)) > 12)];
  return (
    <svg class="sheet-chart" viewBox={`0 0 ${width} ${height}`} role="img" aria-label={label} data-chart>
      {levels.map((level) => (
        <g key={level}>
          <path d={`M${left} ${y(level)}H${width}`} />
          <text x={left - 5} y={y(level) + 4}>
            {signed(level)}
          </text>
        </g>
      ))}
      {courses.map((totals, ink) => (
        <polyline key={ink} class={`ink ink-${ink}`} points={points(totals)} />
      ))}
    </svg>
  );
}

interface Props {
  balance: Balance;
  names: string[];
  /** The amounts that led to the balance. */
  steps: Step[];
  label: string;
  own?: string;
}

/** An evening or a season: the chart, the totals as its legend, and who pays whom. */
export function Summary({ balance, names, steps, label, own }: Props) {
  const swing = (name: string) => Math.abs(balance.totals[name] ?? 0);
  const drawn = names.length > maxLines ? [...names].sort((a, b) => swing(b) - swing(a)).slice(0, maxLines) : names;
  const courses = drawn.map((name) => course(steps, name));
  const mark = (name: string) => (
    <svg class="ink-mark" viewBox="0 0 24 8" aria-hidden="true">
      {drawn.includes(name) && <path class={`ink ink-${drawn.indexOf(name)}`} d="M1 4H23" />}
    </svg>
  );
  return (
    <div class="sheet-summary">
      <Chart courses={courses} label={label} currency={balance.currency} />
      <Standings balance={balance} own={own} mark={mark} />
      <Debts balance={balance} own={own} />
    </div>
  );
}
