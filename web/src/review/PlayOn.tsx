import { useEffect, useRef, useState } from "preact/hooks";
import { hintInPractice } from "../hints/api";
import { Coach } from "../hints/Coach";
import { texts } from "../i18n/language";
import { PracticeTable } from "../practice/PracticeTable";
import { keepOfferingFocus } from "../table/focus";
import { Icon } from "../ui/Icon";
import type { Game, Practice, Seat } from "../wire";
import { namesIn } from "./names";
import { outcomeOf } from "./outcome";
import type { Playing } from "./place";
import { gameBefore } from "./position";
import type { Study } from "./study";

interface EndProps {
  study: Study;
  seat: Seat;
  end: Practice;
  onAgain: () => void;
  onLeave: () => void;
}

function Comparison({ study, seat, end, onAgain, onLeave }: EndProps) {
  const t = texts().review;
  const { result } = end.view.state;
  const payout = result?.payout[seat] ?? 0;
  const names = seat === study.own ? study.names : namesIn(study.game);
  const { currency } = study.view.display.rules;
  const back = useRef<HTMLButtonElement>(null);
  useEffect(() => keepOfferingFocus(back.current), []);
  return (
    <div class="result-panel review-comparison" data-played-on>
      <h2>{payout === 0 ? t.nothingPaid : payout < 0 ? texts().result.lost : texts().result.won}</h2>
      <dl class="review-grades">
        <div>
          <dt>{t.thisTime}</dt>
          <dd>{outcomeOf(end.game, result, names, currency)}</dd>
        </div>
        <div>
          <dt>{t.inTheDeal}</dt>
          <dd>{outcomeOf(study.game, study.view.state.result, names, currency)}</dd>
        </div>
      </dl>
      <p class="review-note">{t.notScored}</p>
      <button type="button" class="button" data-again onClick={onAgain}>
        {t.again}
      </button>
      <button type="button" class="button primary" ref={back} onClick={onLeave}>
        {t.toReview}
      </button>
    </div>
  );
}

/** Takes a seat just before the decision that is shown. From the overview the cards are dealt again. */
export function PlayOn({ study, playing }: { study: Study; playing: Playing }) {
  const t = texts().review;
  const [attempt, setAttempt] = useState(0);
  const { leave, keep } = playing;
  function again() {
    keep(undefined);
    setAttempt(attempt + 1);
  }
  const kept = playing.kept();
  const decision = study.decisions[study.at];
  const seat = playing.seat ?? decision?.seat ?? study.viewpoint;
  const { rules, hands, stock, bock } = study.game;
  const game: Game = decision ? gameBefore(study, decision) : { rules, hands, stock, bock };
  return (
    <PracticeTable
      key={attempt}
      game={kept ?? { ...game, names: namesIn(study.game) }}
      seat={seat}
      bots
      resume={!!decision || !!kept}
      onMove={(_, after) => keep(after.game)}
      menu={
        <button type="button" class="icon-button" aria-label={t.toReview} title={t.toReview} data-leave onClick={leave}>
          <Icon name="close" />
        </button>
      }
      overlay={(moment, now) => <Coach moment={moment} ask={() => hintInPractice(now.game, seat)} />}
      result={(end) => <Comparison study={study} seat={seat} end={end} onAgain={again} onLeave={leave} />}
    />
  );
}
