import { language, texts } from "../i18n/language";
import { Amount } from "../ui/Amount";
import { CardImage } from "../ui/CardImage";
import type { Choice } from "../wire";
import { bidChoiceName } from "./Bids";

/** Each choice with its chance of winning, and its payout unless it was stored by a release that knew none. */
export function Chances({ choices }: { choices: Choice[] }) {
  const percent = new Intl.NumberFormat(language.value, { style: "percent" });
  return (
    <>
      <p class="puzzle-legend">{texts().puzzles.chancesAdvice}</p>
      <ol class="puzzle-chances">
        {choices.map((choice, i) => (
          <li key={i}>
            <span>{choice.cards?.map((card) => <CardImage key={card} card={card} />) ?? bidChoiceName(choice)}</span>
            {choice.call === "pass" ? <span /> : <progress value={choice.chance} aria-hidden="true" />}
            <b>{choice.call !== "pass" && percent.format(choice.chance)}</b>
            <b>{choice.payout !== undefined && <Amount value={Math.round(choice.payout)} />}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
