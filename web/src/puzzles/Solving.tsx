import { useState } from "preact/hooks";
import { Aids } from "../hints/Aids";
import { language, localized, texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import { PracticeTable } from "../practice/PracticeTable";
import { Link, navigate } from "../router";
import { useMarked } from "../table/marks";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { Card, Move, Puzzle } from "../wire";
import { Chances } from "./Chances";
import { groupOf, type Listed } from "./order";
import { keepSolved, nextPuzzle } from "./solved";
import { Tricks } from "./Tricks";

export function ToOverview() {
  const { all } = texts().puzzles;
  return (
    <button type="button" class="icon-button" aria-label={all} title={all} onClick={() => navigate("/puzzles")}>
      <Icon name="close" />
    </button>
  );
}

/** One puzzle at the table. Only the right card leaves the hand, and nobody plays after it. */
export function Solving({ puzzle, set }: { puzzle: Puzzle; set: Listed[] }) {
  const t = texts().puzzles;
  const [tried, setTried] = useState<Card>();
  const [ending, setEnding] = useState<"found" | "shown">();
  const [dialog, showDialog] = useState<"tricks" | "chances">();
  const best = puzzle.choices[0]?.cards ?? [];
  useMarked(ending === "shown" ? best : []);

  function answer(move: Move) {
    if (!("card" in move)) return false;
    setTried(move.card);
    if (!best.includes(move.card)) return false;
    keepSolved(puzzle.id);
    setEnding("found");
    return true;
  }

  const bestNames = new Intl.ListFormat(language.value, { type: "disjunction" }).format(best.map(cardName));
  const group = groupOf(set, puzzle).map(({ id }) => id);
  const next = nextPuzzle(set, puzzle.id);
  const note = (
    <>
      {ending ? (
        <p data-ending={ending}>
          <b class="puzzle-verdict">{tried && ending === "found" ? t.right(cardName(tried)) : t.best(bestNames)}</b>{" "}
          {localized(puzzle.reason.text)}
        </p>
      ) : (
        <>
          <p class="puzzle-kind">
            {t.themes[puzzle.theme]} · {t.difficulties[puzzle.difficulty]} · {group.indexOf(puzzle.id) + 1}/
            {group.length}
          </p>
          <p data-wrong={tried}>
            <b class="puzzle-verdict">{tried ? t.wrong(cardName(tried)) : t.question}</b> {tried ? t.again : t.advice}
          </p>
        </>
      )}
      <div class="puzzle-actions">
        <button type="button" class="button" data-tricks onClick={() => showDialog("tricks")}>
          {t.tricks}
        </button>
        <button
          type="button"
          class="button"
          data-solution
          onClick={() => (ending ? showDialog("chances") : setEnding("shown"))}
        >
          {ending ? t.chances : t.solution}
        </button>
        <Link href={next ? `/puzzles/${next.id}` : "/puzzles"} class={ending ? "button primary" : "button"}>
          {ending ? t.onward : t.skip}
        </Link>
      </div>
    </>
  );

  return (
    <PracticeTable
      game={puzzle.game}
      seat={puzzle.seat}
      bots={false}
      resume
      paused={!!ending}
      allows={answer}
      menu={<ToOverview />}
      note={note}
      overlay={(moment) => (
        <>
          <Aids moment={moment} trumps points voids />
          {dialog && (
            <Dialog title={t.titles[dialog]} onClose={() => showDialog(undefined)}>
              {dialog === "tricks" ? <Tricks view={moment.view} /> : <Chances choices={puzzle.choices} />}
            </Dialog>
          )}
        </>
      )}
    />
  );
}
