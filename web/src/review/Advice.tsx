import { localized, texts } from "../i18n/language";
import { cardName } from "../i18n/words";
import type { Grade } from "../wire";
import { moveName } from "./names";
import type { Study } from "./study";

/** The better move and why, or what made a right one unlucky. */
export function Advice({ study, grade }: { study: Study; grade: Grade }) {
  const { own, names } = study;
  const t = texts().review;
  const { better, verdict, open_best, seat } = grade;
  if (verdict === "unlucky") return <span>{open_best ? t.unluckyCard(cardName(open_best)) : t.unluckyCall}</span>;
  if (!better) return null;
  // The reason speaks to the player, who may not be the reader.
  const reason = localized(better.reason.text);
  return (
    <span data-better>
      <b>{t.better(moveName(study, grade, better))}</b> {seat === own ? reason : t.toldTo(names[seat] ?? "", reason)}
    </span>
  );
}
