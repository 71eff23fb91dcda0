import "./scenery.css";

/** A repeatable number from 0 to 1. */
const scatter = (n: number) => Math.abs(Math.sin(n * 127.1) * 437.585) % 1;

const knots = [
  { x: 70, y: 560 },
  { x: 930, y: 330 },
  { x: 330, y: 60 },
  { x: 790, y: 935 },
];

/** One line of grain across a board of 1000 by 1000, which wanders a little and parts around the knots. */
function grainLine(n: number): string {
  const level = n * 5 + scatter(n) * 5;
  const points = Array.from({ length: 68 }, (_, i) => {
    const x = i * 15;
    let y = level + 5 * Math.sin(x / 170 + level / 60) + 2 * Math.sin(x / 53 + level / 23);
    for (const knot of knots) {
      y += Math.sign(level - knot.y) * 13 * Math.exp(-(((x - knot.x) / 48) ** 2) - ((level - knot.y) / 38) ** 2);
    }
    return `${x} ${y.toFixed(1)}`;
  });
  return `M${points.join("L")}`;
}

const grain = [0, 1, 2].map((weight) =>
  Array.from({ length: 200 }, (_, n) => (Math.floor(scatter(n + 0.5) * 3.4) === weight ? grainLine(n) : "")).join(""),
);

const around = (count: number) => Array.from({ length: count }, (_, i) => (i * 360) / count);

const froth = around(22).map((angle, i) => ({
  angle,
  reach: 6 + scatter(i + 1) * 19,
  size: 0.8 + scatter(i + 40) * 2,
}));

const coins = [
  { x: -11, y: 9, r: 11, metal: "copper" },
  { x: 12, y: 10, r: 12, metal: "brass" },
  { x: -9, y: -11, r: 12, metal: "brass" },
  { x: 13, y: -10, r: 10, metal: "copper" },
  { x: 1, y: 0, r: 13, metal: "brass" },
];

function Mug() {
  return (
    <svg class="prop mug" viewBox="-70 -70 140 140" aria-hidden="true">
      <circle r="56" fill="#f4ecd9" />
      <circle r="51" fill="none" stroke="#3f7fbd" stroke-width="5" stroke-dasharray="5.34" />
      <circle cx="4" cy="6" r="43" fill="#3a2208" opacity="0.3" />
      <rect
        x="34"
        y="-7"
        width="33"
        height="14"
        rx="7"
        fill="#dfe5dc"
        stroke="#fff"
        opacity="0.85"
        transform="rotate(38)"
      />
      <circle r="41" fill="#e6dcb4" stroke="#fffdf2" stroke-width="1.5" />
      {around(12).map((angle) => (
        <ellipse key={angle} cy="37.5" rx="7" ry="2.2" fill="#c9922c" opacity="0.6" transform={`rotate(${angle})`} />
      ))}
      <circle r="34" fill="#d9961c" stroke="#fffdf2" />
      <circle cx="-1" cy="-1" r="31" fill="#fdf5df" />
      {froth.map(({ angle, reach, size }) => (
        <circle
          key={angle}
          cx={reach}
          r={size}
          fill="#fffdf6"
          stroke="#e6d3a3"
          stroke-width="0.6"
          transform={`rotate(${angle})`}
        />
      ))}
    </svg>
  );
}

function CoinDish() {
  return (
    <svg class="prop dish" viewBox="-50 -50 100 100" aria-hidden="true">
      <circle r="46" fill="#f6f1e4" />
      <circle r="41" fill="none" stroke="#35679f" stroke-width="2.5" />
      <circle r="35" fill="#d9d1bc" />
      <circle cx="1" cy="2" r="32" fill="#ebe4d2" />
      {coins.map(({ x, y, r, metal }) => (
        <g key={x} class={metal} transform={`translate(${x} ${y})`}>
          <circle cx="0.8" cy="1.4" r={r} fill="#3a2208" stroke="none" opacity="0.35" />
          <circle r={r} />
          <circle r={r - 3} stroke-dasharray="1 1.4" />
        </g>
      ))}
    </svg>
  );
}

/** The table itself: scrubbed boards, a felt mat and, where there is room, a Maß and a dish of small change. */
export function Scenery() {
  return (
    <>
      <svg class="boards" viewBox="0 0 1000 1000" preserveAspectRatio="none" aria-hidden="true">
        {grain.map((lines, weight) => (
          <path key={weight} d={lines} stroke-width={0.6 + weight * 0.9} opacity={0.26 - weight * 0.08} />
        ))}
        {knots.map(({ x, y }) => (
          <ellipse key={x} cx={x} cy={y} rx="13" ry="6" stroke-width="5" opacity="0.25" />
        ))}
      </svg>
      <div class="mat" />
      <Mug />
      <CoinDish />
    </>
  );
}
