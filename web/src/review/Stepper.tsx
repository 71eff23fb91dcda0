import { useLayoutEffect } from "preact/hooks";
import { texts } from "../i18n/language";
import { Icon } from "../ui/Icon";
import { asPlayed } from "./position";
import { overview, type Study } from "./study";
import "./stepper.css";

/** Buttons and keys that walk through the deal. */
export function Stepper({ study, onPlayOn }: { study: Study; onPlayOn: () => void }) {
  const t = texts().review;
  const { at, goTo, decisions, own, names, viewpoint } = study;
  const order = [overview, ...asPlayed(decisions).map(({ index }) => index)];
  const last = order.at(-1) ?? overview;
  const back = order[order.indexOf(at) - 1] ?? overview;
  const forward = order[order.indexOf(at) + 1] ?? last;
  const seat = decisions[at]?.seat ?? viewpoint;

  useLayoutEffect(() => {
    const targets: Record<string, number> = { ArrowLeft: back, ArrowRight: forward, Home: overview, End: last };
    function step(event: KeyboardEvent) {
      const to = targets[event.key];
      if (to === undefined || event.altKey || event.ctrlKey || event.metaKey) return;
      if (event.target instanceof HTMLInputElement) return;
      event.preventDefault();
      goTo(to);
    }
    addEventListener("keydown", step);
    return () => removeEventListener("keydown", step);
  }, [at]);

  const stepButton = (name: "first" | "back" | "forward", to: number, spent: boolean) => (
    <button
      type="button"
      class="button"
      aria-label={t.steps[name]}
      title={t.steps[name]}
      aria-disabled={spent}
      data-step={name}
      onClick={() => goTo(to)}
    >
      <Icon name={name} />
    </button>
  );
  return (
    <div class="review-stepper">
      {stepButton("first", overview, at === overview)}
      {stepButton("back", back, at === overview)}
      {stepButton("forward", forward, at === last)}
      <button type="button" class="button primary" data-play-on onClick={onPlayOn}>
        <span>{at === overview ? t.replay : t.playOn}</span>
        {seat !== own && <small>{t.as(names[seat] ?? "")}</small>}
      </button>
    </div>
  );
}
