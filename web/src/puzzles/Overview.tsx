import { ownPuzzles } from "../coach/own";
import { texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import { useReply } from "../net/useReply";
import { Link } from "../router";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import { fetchPuzzles } from "./api";
import { difficulties, groupOf, type Listed, themes } from "./order";
import { nextPuzzle, solvedPuzzles } from "./solved";

function countSolved(puzzles: Listed[]): number {
  const solved = solvedPuzzles();
  return puzzles.filter(({ id }) => solved.has(id)).length;
}

/** Leads to the first unsolved puzzle of one theme and difficulty. */
function Group({ puzzles }: { puzzles: Listed[] }) {
  const t = texts().puzzles;
  const next = nextPuzzle(puzzles);
  if (!next) return <>–</>;
  const count = countSolved(puzzles);
  return (
    <Link href={`/puzzles/${next.id}`} class={count === puzzles.length ? "puzzle-group done" : "puzzle-group"}>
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
  return (
    <>
      {next && (
        <Link href={`/puzzles/${next.id}`} class="button primary">
          {count ? t.next : t.first}
        </Link>
      )}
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
                    <Group puzzles={groupOf(puzzles, { theme, difficulty })} />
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
        {t.ownAdvice} <Link href="/review">{t.toReview}</Link>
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
      <OwnMistakes />
    </Page>
  );
}
