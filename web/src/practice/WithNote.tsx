import type { ComponentChildren } from "preact";
import { texts } from "../i18n/language";
import "./practice.css";

/** Shares the screen between a teacher's note and a `.table-room`. Neither changes size with what the note says. */
export function WithNote({ note, children }: { note: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class={note === undefined ? "practice" : "practice with-note"}>
      {note !== undefined && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
        <aside class="practice-note" aria-label={texts().practice.note} aria-live="polite" tabIndex={0} data-note>
          {note}
        </aside>
      )}
      {children}
    </div>
  );
}
