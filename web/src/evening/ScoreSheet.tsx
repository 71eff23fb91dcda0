import { useState } from "preact/hooks";
import { language } from "../i18n/language";
import type { Sheet } from "../protocol";
import { Debts, Standings } from "./Balance";
import { Deals } from "./Deals";
import { eveningTexts } from "./texts";
import "./sheet.css";

interface PageProps {
  evening: Sheet["evenings"][number];
  own?: string;
}

function caption({ number, rows }: PageProps["evening"]): string {
  const t = eveningTexts();
  const date = rows[0] && new Date(rows[0].at).toLocaleDateString(language.value, { dateStyle: "medium" });
  return [t.evening(number), date, t.deals(rows.length)].join(" · ");
}

function Page({ evening, own }: PageProps) {
  return (
    <>
      <Deals evening={evening} own={own} />
      <Debts balance={evening} own={own} />
    </>
  );
}

/** Drawn only while it is open, since a season has thousands of rows. */
function EarlierPage({ evening, own }: PageProps) {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{caption(evening)}</summary>
      {open && <Page evening={evening} own={own} />}
    </details>
  );
}

/** The latest evening deal by deal, then the season and the earlier evenings. `own` is the reader's name on it. */
export function ScoreSheet({ sheet, own }: { sheet: Sheet; own?: string }) {
  const t = eveningTexts();
  const [latest, ...earlier] = sheet.evenings.filter(({ rows }) => rows.length > 0).reverse();
  if (!latest) return <p class="evening-note">{t.blank}</p>;
  return (
    <div class="score-sheet" data-sheet>
      <section>
        <h3>{caption(latest)}</h3>
        <Page evening={latest} own={own} />
      </section>
      {earlier.length > 0 && (
        <>
          <section data-season>
            <h3>{t.season}</h3>
            <Standings balance={sheet} own={own} />
            <Debts balance={sheet} own={own} />
          </section>
          <section>
            <h3>{t.earlier}</h3>
            {earlier.map((evening) => (
              <EarlierPage key={evening.number} evening={evening} own={own} />
            ))}
          </section>
        </>
      )}
    </div>
  );
}
