import { ownPuzzles } from "../coach/own";
import { texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import { DrillList } from "../learn/Contents";
import { useReply } from "../net/useReply";
import { Link } from "../router";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import { fetchPuzzles } from "./api";
import { addressOf, difficulties, type Listed, themes } from "./order";
import { duePuzzles, nextPuzzle, rating, solvedPuzzles } from "./progress";

function countSolved(puzzles: Listed[]): number {
  const solved = solvedPuzzles();
  return puzzles.filter(({ id }) => solved.has(id)).length;
}

/** Leads to the next puzzle of one theme and difficulty. */
function Group({ puzzles }: { puzzles: Listed[] }) {
  const t = texts().puzzles;
  const next = nextPuzzle(puzzles);
  if (!next) return <>–</>;
  const count = countSolved(puzzles);
  return (
    <Link
      href={addressOf(next, `${next.theme}-${next.difficulty}`)}
      class={count === puzzles.length ? "puzzle-group done" : "puzzle-group"}
    >
      <span class="visually-hidden">
        {t.themes[next.theme]}, {t.difficulties[next.difficulty]}:{" "}
      </span>
      {count}/{puzzles.length}
      <progress value={count} max={puzzles.length} aria-hidden="true" />
    </Link>
  );
}

function Collection({ puzzles }: { puzzles: Listed[] }) {
  const t = texts().puzzles;
  const count = countSolved(puzzles);
  const next = nextPuzzle(puzzles);
  const due = duePuzzles(puzzles).length;
  return (
    <>
      {next && (
        <Link href={addressOf(next)} class="button primary">
          {count || next.difficulty !== "easy" ? t.next : t.first}
        </Link>
      )}
      <p class="puzzle-standing" data-rating={rating()}>
        {t.rating(rating())} {due > 0 && t.due(due)}
      </p>
      <table class="puzzle-groups">
        <thead>
          <tr>
            <th scope="col" data-solved={count}>
              {t.solvedOf(count, puzzles.length)}
            </th>
            {difficulties.map((difficulty) => (
              <th key={difficulty} scope="col">
                {t.difficulties[difficulty]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {themes
            .filter((theme) => puzzles.some((one) => one.theme === theme))
            .map((theme) => (
              <tr key={theme}>
                <th scope="row">{t.themes[theme]}</th>
                {difficulties.map((difficulty) => (
                  <td key={difficulty}>
                    <Group puzzles={puzzles.filter((one) => one.theme === theme && one.difficulty === difficulty)} />
                  </td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </>
  );
}

function OwnMistakes() {
  const t = texts().puzzles;
  const puzzles = ownPuzzles();
  const solved = solvedPuzzles();
  return (
    <section class="own-puzzles">
      <h2>{t.own}</h2>
      <p>
        {t.ownAdvice} <Link href="/games">{t.toReview}</Link>
      </p>
      {puzzles.map(({ id, theme, difficulty, game: { contract } }) => (
        <Link key={id} href={`/puzzles/${id}`} class="own-puzzle">
          <span>
            <b>{t.themes[theme]}</b>
            <small>{[t.difficulties[difficulty], contract && contractName(contract)].join(" · ")}</small>
          </span>
          {solved.has(id) && <span class="gain">{t.solved}</span>}
          <Icon name="forward" />
        </Link>
      ))}
    </section>
  );
}

export function Overview() {
  const t = texts().puzzles;
  const asked = useReply(fetchPuzzles);
  return (
    <Page title={t.title} lead={t.lead}>
      {asked.body ? <Collection puzzles={asked.body} /> : <Pending asked={asked} />}
      <DrillList />
      <OwnMistakes />
    </Page>
  );
}
