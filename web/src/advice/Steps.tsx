import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { AdvicePosition, Card, NextStep } from "../wire";
import { Cards, deckOf } from "./Cards";
import { moveName, seatName } from "./names";

interface Props {
  position: AdvicePosition;
  onStep: (step: NextStep) => void;
}

export const stepsWith = ({ steps }: AdvicePosition, card: Card) =>
  steps.filter((step) => "card" in step && step.card === card);

export const asksAll = ({ phase }: AdvicePosition) => phase === "knock" || phase === "kontra" || phase === "re";

const isTout = (step: NextStep) =>
  "contract" in step ? !!step.contract.tout : "call" in step && step.call.endsWith("-tout");

/** A button for each call or contract that can come next. Those of a Tout wait behind one of their own. */
export function Calls({ position, onStep }: Props) {
  const t = texts().advice;
  const { steps, phase, asked } = position;
  const [touts, showTouts] = useState(steps.every(isTout));
  const several = steps.some(({ seat }) => seat !== steps[0]?.seat);
  function label(step: NextStep) {
    const passes = "call" in step && step.call === "pass";
    if (!asked && asksAll(position)) return passes ? t.nobody : seatName(step.seat, position);
    return several ? `${seatName(step.seat, position)}: ${moveName(step, phase)}` : moveName(step, phase);
  }
  return (
    <div class="advice-calls" data-calls>
      {steps
        .filter((step) => touts || !isTout(step))
        .map((step) => (
          <button key={label(step)} type="button" class="button" onClick={() => onStep(step)}>
            {label(step)}
          </button>
        ))}
      {!touts && steps.some(isTout) && (
        <button type="button" class="button" onClick={() => showTouts(true)}>
          Tout …
        </button>
      )}
    </div>
  );
}

/** The deck, in which only the cards of `steps` can be tapped. */
export function Deck({
  size,
  label,
  steps,
  onStep,
}: { size: number; label: string; steps: NextStep[] } & Pick<Props, "onStep">) {
  const stepOf = (card: Card) => steps.find((step) => (step.given ?? ("card" in step && step.card)) === card);
  function tap(card: Card) {
    const step = stepOf(card);
    if (step) onStep(step);
  }
  return <Cards label={label} cards={deckOf(size)} columns={size / 4} may={(card) => !!stepOf(card)} onTap={tap} />;
}
