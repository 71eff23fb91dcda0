import { texts } from "../i18n/language";
import "./practice-mark.css";

/** Marks a deal in which a card was taken back. */
export function PracticeMark() {
  const t = texts().table;
  return (
    <span class="practice-mark" title={t.whyPractice} data-practice>
      {t.practice}
    </span>
  );
}
