import { language, texts } from "../i18n/language";
import { CardImage } from "../ui/CardImage";
import type { Choice } from "../wire";

/** Each card that could be played, with its chance of winning. */
export function Chances({ choices }: { choices: Choice[] }) {
  const percent = new Intl.NumberFormat(language.value, { style: "percent" });
  return (
    <>
      <p class="puzzle-legend">{texts().puzzles.chancesAdvice}</p>
      <ol class="puzzle-chances">
        {choices.map(({ cards, chance }, i) => (
          <li key={i}>
            <span>
              {cards?.map((card) => (
                <CardImage key={card} card={card} />
              ))}
            </span>
            <progress value={chance} aria-hidden="true" />
            <b>{percent.format(chance)}</b>
          </li>
        ))}
      </ol>
    </>
  );
}
