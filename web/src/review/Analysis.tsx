import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { AskAbout } from "../advice/Ways";
import { dropOwnPuzzles, keepOwnPuzzle } from "../coach/own";
import { texts } from "../i18n/language";
import { Link, urlOf } from "../router";
import { Icon } from "../ui/Icon";
import type { Review, Seat } from "../wire";
import { Board } from "./Board";
import { Chart } from "./Chart";
import type { Grading } from "./grading";
import { Judgement } from "./Judgement";
import { Moves } from "./Moves";
import { namesIn } from "./names";
import { Overview } from "./Overview";
import { forgetOwnSeat, keepOwnSeat, ownSeat, watchedSeat, wayBack } from "./open";
import { PlayOn } from "./PlayOn";
import { addressAt, usePlace } from "./place";
import { gameBefore } from "./position";
import { Share } from "./Share";
import { Stepper } from "./Stepper";
import type { Study } from "./study";
import "./review.css";

interface Props {
  review: string;
  deal: Review;
  grading: Grading;
}

function useOwnPuzzles({ review, deal, grading: { grades } }: Props, own: Seat | undefined): void {
  useEffect(() => {
    for (const grade of grades) {
      if (grade.seat !== own || !grade.puzzle) continue;
      keepOwnPuzzle({ ...grade.puzzle, id: `${review}-${grade.index}`, game: gameBefore(deal, grade), seat: own });
    }
  }, [grades, own]);
}

/** A finished deal with open cards, and what is said of each decision in it. */
export function Analysis(props: Props) {
  const { review, deal, grading } = props;
  const t = texts().review;
  const [own, setOwn] = useState(() => ownSeat(review));
  const watched = watchedSeat(review);
  const { at, goTo, seat, seeFrom, byCard, playing, playOn } = usePlace(review, deal.decisions);
  const [firstViewpoint] = useState<Seat>(own ?? watched ?? deal.game.contract?.declarer ?? 0);
  const viewpoint = seat ?? firstViewpoint;
  const [asksWhy, askWhy] = useState(byCard);
  const study: Study = {
    ...deal,
    ...grading,
    names: namesIn(deal.game, own),
    own,
    viewpoint,
    at,
    goTo,
    asksWhy,
    askWhy,
  };
  const decision = deal.decisions[at];
  useOwnPuzzles(props, own);

  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    for (const scrolled of [panel.current, panel.current?.querySelector(".review-detail")]) scrolled?.scrollTo(0, 0);
  }, [at]);

  function claim(claimed?: Seat) {
    if (own !== undefined) dropOwnPuzzles(`${review}-`);
    if (claimed === undefined) forgetOwnSeat(review);
    else keepOwnSeat(review, claimed);
    setOwn(claimed);
  }

  if (playing) return <PlayOn key={location.hash} study={study} playing={playing} />;
  const mayClaim = watched === undefined && (own === undefined || own === viewpoint);
  const back = wayBack(review);
  return (
    <main class="review" data-review={grading.turningPoints ? "graded" : "grading"} data-grades={grading.grades.length}>
      <div class="review-bar">
        <Link href={back} class="review-back">
          <Icon name="back" />
          {back === "/" ? "Schafkopf" : back.startsWith("/t/") ? t.toTable : t.back}
        </Link>
        <h1>{t.title}</h1>
        <Share link={urlOf(addressAt(review, at, seat))} record={deal.view.record} />
      </div>
      <Board study={study} />
      <div class="review-panel" ref={panel}>
        <Chart study={study} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
        <div class="review-detail" tabIndex={0}>
          {decision ? (
            <>
              <Judgement study={study} decision={decision} />
              <AskAbout key={at} game={gameBefore(deal, decision)} seat={decision.seat} />
            </>
          ) : (
            <Overview study={study} onViewpoint={seeFrom} onClaim={mayClaim ? claim : undefined} />
          )}
        </div>
        <Moves study={study} />
      </div>
      <Stepper study={study} onPlayOn={() => playOn(decision?.seat ?? viewpoint)} />
    </main>
  );
}
