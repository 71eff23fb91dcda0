import { useEffect, useState } from "preact/hooks";
import { Aids } from "../hints/Aids";
import { language, localized, texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import { PracticeTable } from "../practice/PracticeTable";
import { Link, navigate } from "../router";
import { useMarked } from "../table/marks";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { Card, Choice, Puzzle } from "../wire";
import { Bids, bidChoiceName } from "./Bids";
import { Chances } from "./Chances";
import { addressOf, type Listed, within } from "./order";
import { nextPuzzle, noteFound, noteMissed, noteOpened } from "./progress";
import { Tricks } from "./Tricks";

export function ToOverview() {
  const { all } = texts().puzzles;
  return (
    <button type="button" class="icon-button" aria-label={all} title={all} onClick={() => navigate("/puzzles")}>
      <Icon name="close" />
    </button>
  );
}

interface Ending {
  how: "found" | "shown";
  counts: boolean;
  returns: boolean;
}

/** One puzzle at the table. Only the right card leaves the hand, and nobody plays after it. */
export function Solving({ puzzle, set }: { puzzle: Puzzle; set: Listed[] }) {
  const t = texts().puzzles;
  const [tried, setTried] = useState<Card | Choice>();
  const [ending, setEnding] = useState<Ending>();
  const [dialog, showDialog] = useState<"tricks" | "chances">();
  const [best] = puzzle.choices;
  const bidding = !best?.cards;
  useMarked((ending?.how === "shown" && best?.cards) || []);
  useEffect(() => noteOpened(puzzle.id), []);

  function answer(given: Card | Choice): boolean {
    const right = typeof given === "string" ? !!best?.cards?.includes(given) : given === best;
    setTried(given);
    if (right) setEnding({ how: "found", ...noteFound(puzzle) });
    else noteMissed(puzzle, false);
    return right;
  }

  function giveUp() {
    noteMissed(puzzle, true);
    setEnding({ how: "shown", counts: false, returns: true });
  }

  const nameOf = (given: Card | Choice) => (typeof given === "string" ? cardName(given) : bidChoiceName(given));
  const bestNames = new Intl.ListFormat(language.value, { type: "disjunction" }).format(
    (best?.cards ?? puzzle.choices.slice(0, 1)).map(nameOf),
  );
  const words = bidding ? t.bid : t.card;
  const scope = location.hash.slice(1);
  const next = nextPuzzle(within(set, scope), puzzle.id);
  const note = (
    <>
      {ending ? (
        <p data-ending={ending.how}>
          <b class="puzzle-verdict">{tried && ending.how === "found" ? t.right(nameOf(tried)) : t.best(bestNames)}</b>{" "}
          {localized(puzzle.reason.text)}{" "}
          {ending.returns && <span class="puzzle-kind">{ending.counts ? t.returns : t.countsLater}</span>}
        </p>
      ) : (
        <>
          <p class="puzzle-kind">
            {t.themes[puzzle.theme]} · {t.difficulties[puzzle.difficulty]}
          </p>
          <p data-wrong={tried && (typeof tried === "string" ? tried : tried.call)}>
            <b class="puzzle-verdict">{tried ? words.wrong(nameOf(tried)) : words.question}</b>{" "}
            {tried ? words.again : words.advice}
          </p>
        </>
      )}
      <div class="puzzle-actions">
        {!bidding && (
          <button type="button" class="button" data-tricks onClick={() => showDialog("tricks")}>
            {t.tricks}
          </button>
        )}
        <button type="button" class="button" data-solution onClick={() => (ending ? showDialog("chances") : giveUp())}>
          {ending ? t.chances : t.solution}
        </button>
        <Link href={next ? addressOf(next, scope) : "/puzzles"} class={ending ? "button primary" : "button"}>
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
      paused={bidding || !!ending}
      allows={(move) => "card" in move && answer(move.card)}
      menu={<ToOverview />}
      note={note}
      overlay={(moment) => (
        <>
          {!bidding && <Aids moment={moment} trumps points voids />}
          {bidding && !ending && <Bids choices={puzzle.choices} onAnswer={answer} />}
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
