import { texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { Link } from "../router";
import { Amount } from "../ui/Amount";
import { Pending } from "../ui/Pending";
import type { ProgressReport, Rating, Skill } from "../wire";
import { figure, levels } from "./figures";
import { ask, revision } from "./history";
import { Trend } from "./Trend";

const skills: Skill[] = ["bidding", "declaring", "partnering", "defending"];

function Skills({ report }: { report: ProgressReport }) {
  const t = texts().games;
  const ratings = [report.rating, ...levels.map((level) => report.levels[level])];
  const row = (name: string, of: (rating: Rating) => number) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {ratings.map((rating, i) => (
        <td key={i}>{figure(of(rating))}</td>
      ))}
    </tr>
  );
  return (
    <table class="games-skills">
      <thead>
        <tr>
          <td />
          {[texts().words.you, ...levels.map((level) => t.levels[level])].map((name) => (
            <th key={name} scope="col">
              {name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{skills.map((skill) => row(t.skills[skill], (rating) => rating[skill]))}</tbody>
      <tfoot>{row(t.total, ({ lost }) => lost.mean)}</tfoot>
    </table>
  );
}

function Luck({ report: { score, cards, rating } }: { report: ProgressReport }) {
  const t = texts().games;
  const [total, dealt, own] = [Math.round(score), Math.round(cards), 0 - Math.round(rating.lost.mean * rating.deals)];
  const parts = { cards: dealt, own, rest: total - dealt - own, total };
  return (
    <section>
      <h2>{t.luck}</h2>
      <dl class="games-luck">
        {(Object.keys(parts) as (keyof typeof parts)[]).map((part) => (
          <div key={part}>
            <dt>{t.parts[part]}</dt>
            <dd>
              <Amount value={parts[part]} />
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

function Weakness({ report: { theme, mistakes = 0 } }: { report: ProgressReport }) {
  const t = texts().games;
  const names: Record<string, string> = { ...texts().puzzles.themes, bidding: t.skills.bidding };
  if (!theme || !names[theme]) return null;
  return (
    <section class="games-weakness" data-theme={theme}>
      <div>
        <h2>{t.commonest}</h2>
        <p>
          <b>{names[theme]}</b> · {t.mistakes(mistakes)}
        </p>
      </div>
      <Link href={theme === "bidding" ? "/drills/bidding" : `/puzzles/${theme}`} class="button primary">
        {t.practise}
      </Link>
    </section>
  );
}

export function Progress() {
  const t = texts().games;
  const asked = useReply(() => ask("GET /api/games/progress", {}), [revision.value]);
  const report = asked.body;
  if (!report) return <Pending asked={asked} />;
  const { deals, lost } = report.rating;
  return (
    <div class="games-progress">
      {deals === 0 ? (
        <p class="games-empty">{t.unrated}</p>
      ) : (
        <>
          <section data-rating={deals}>
            <h2>{t.lostPerDeal}</h2>
            <p class="games-rating">
              <b>{figure(lost.mean)}</b> ± {figure(lost.margin)}
            </p>
            <p class="games-note">{t.basis(deals)}</p>
            <Trend report={report} />
          </section>
          <Weakness report={report} />
          <section>
            <h2>{t.whereLost}</h2>
            <Skills report={report} />
          </section>
          <Luck report={report} />
        </>
      )}
      <details>
        <summary>{t.how}</summary>
        {t.method.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </details>
    </div>
  );
}
