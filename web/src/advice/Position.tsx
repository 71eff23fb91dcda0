import { useEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { AdvicePosition, Card, NextStep, Rules } from "../wire";
import { Hand } from "./Cards";
import { seatName } from "./names";
import { Ranking } from "./Ranking";
import { asksAll, Calls, Deck, stepsWith } from "./Steps";
import { Trick, tricksOf } from "./Story";

interface Props {
  position: AdvicePosition;
  rules: Rules;
  onStep: (step: NextStep) => void;
}

function headingOf(position: AdvicePosition): string {
  const t = texts().advice;
  const { phase, asked, steps } = position;
  const [next] = steps;
  if (!next) return phase === "redeal" ? t.thrownIn : texts().table.over;
  if (asked) return t.options;
  if (phase === "knock" || phase === "kontra" || phase === "re") return t.who[phase];
  if (steps.some(({ seat }) => seat !== next.seat)) return t.whoMust;
  const who = seatName(next.seat, position);
  if (phase === "play") return t.plays(who);
  if (phase === "exchange") return t.gives(who);
  return phase === "declare" ? t.declares(who) : t.says(who);
}

/** The hand and the trick, and then either the advice or what another may do next. Give it a new `key` with each position. */
export function Position({ position, rules, onStep }: Props) {
  const t = texts().advice;
  const { phase, asked, steps, hand } = position;
  const heading = useRef<HTMLHeadingElement>(null);
  // What was tapped is gone, and with it the focus.
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);

  // A Hochzeit's partner also has to say which trump he got.
  const [trumps, setTrumps] = useState<NextStep[]>();
  function play(card: Card) {
    const [step, ...more] = stepsWith(position, card);
    if (step && more.length > 0) setTrumps([step, ...more]);
    else if (step) onStep(step);
  }

  const ofCards = phase === "play" || phase === "exchange";
  const title = trumps ? t.gotTrump : headingOf(position);
  const advised = asked && !trumps;
  return (
    <>
      <Hand cards={hand} may={(card) => asked && stepsWith(position, card).length > 0} onTap={play} />
      {(phase === "play" || (asksAll(position) && phase !== "knock")) && (
        <Trick position={position} trick={tricksOf(position).at(-1) ?? []} />
      )}
      <section class="advice-next" data-phase={phase}>
        <h2 ref={heading} tabIndex={-1}>
          {title}
        </h2>
        {advised && <Ranking position={position} />}
        {advised && phase !== "knock" && <p class="advice-note">{ofCards ? t.goOnCard : t.goOnCall}</p>}
        {ofCards && !advised && <Deck size={rules.deck} label={title} steps={trumps ?? steps} onStep={onStep} />}
        {!ofCards && !(asked && phase === "knock") && <Calls position={position} onStep={onStep} />}
      </section>
    </>
  );
}
