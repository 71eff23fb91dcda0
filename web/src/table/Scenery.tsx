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

const dimples = [0, 1, 2].flatMap((row) => [0, 1, 2, 3].map((column) => ({ x: 36 + column * 17, y: 72 + row * 24 })));

const coins = [
  { x: -11, y: 9, r: 11, metal: "copper" },
  { x: 12, y: 10, r: 12, metal: "brass" },
  { x: -9, y: -11, r: 12, metal: "brass" },
  { x: 13, y: -10, r: 10, metal: "copper" },
  { x: 1, y: 0, r: 13, metal: "brass" },
];

const handle = "M98 58h13q15 0 15 17v22q0 19-26 23";

function Mug() {
  return (
    <svg class="prop mug" viewBox="0 0 140 172" aria-hidden="true">
      <ellipse cx="64" cy="144" rx="60" ry="24" fill="#f4ecd9" />
      <ellipse cx="64" cy="144" rx="54" ry="20" fill="none" stroke="#3f7fbd" stroke-width="4" stroke-dasharray="6" />
      <g stroke="#5a3a16" stroke-width="1.6" stroke-linejoin="round">
        <path d={handle} fill="none" stroke-width="13" />
        <path d={handle} fill="none" stroke="#efe6cb" stroke-width="10" />
        <path d="M24 36l-3 109c8 17 73 17 81 0L99 36z" fill="#efe6cb" />
        <path d="M28 40l-2 96c9 14 62 14 71 0l-2-96z" fill="#eba51f" stroke="none" />
        <path d="M79 40v105q13-3 18-9l-2-96z" fill="#cf8413" stroke="none" />
        {dimples.map(({ x, y }) => (
          <g key={`${x} ${y}`} transform={`translate(${x} ${y + (x > 40 && x < 80 ? 4 : 0)})`}>
            <ellipse rx="6.5" ry="9.5" fill="#f8c94e" stroke="#b9730f" stroke-width="1" />
            <path d="M-3.5 1q0-6 3-7" fill="none" stroke="#fffbe8" stroke-linecap="round" />
          </g>
        ))}
        <path
          d="M22 44C11 38 16 21 29 22 30 9 47 6 54 13 62 3 79 6 82 16c13-5 25 6 21 15 7 8 0 18-9 16-4 8-15 9-20 4-6 6-16 6-21 1-2 2-3 4-3 11 0 9-12 9-12 0 0-6 0-9-3-11-7 2-13-2-13-8z"
          fill="#fffaeb"
        />
        <path d="M32 33q7 7 15 2m12-10q8-4 14 2m-5 11q9 5 17-2" fill="none" stroke="#e3d0a0" stroke-linecap="round" />
      </g>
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
