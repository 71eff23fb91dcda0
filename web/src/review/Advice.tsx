import { localized, texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import type { Grade, Why } from "../wire";
import { moveName } from "./names";
import type { Study } from "./study";

/** A reason speaks to the player, who may not be the reader. */
export function told({ own, names }: Study, { seat }: Grade, { text }: Why): string {
  return seat === own ? localized(text) : texts().review.toldTo(names[seat] ?? "", localized(text));
}

/** The better move and why, or what made a right one unlucky. `named` begins with what a mistake costs, unless that is the game. */
export function Advice({ study, grade, named }: { study: Study; grade: Grade; named?: boolean }) {
  const t = texts().review;
  const { better, verdict, open_best, goal } = grade;
  if (verdict === "unlucky") return <span>{open_best ? t.unluckyCard(cardName(open_best)) : t.unluckyCall}</span>;
  if (!better) return null;
  return (
    <span data-better>
      {named && goal && goal !== "win" && `${t.costs[goal]}. `}
      <b>{t.better(moveName(study, grade, better))}</b> {told(study, grade, better.reason)}
    </span>
  );
}
