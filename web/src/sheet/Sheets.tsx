import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Link, navigate } from "../router";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { openSheet } from "./api";
import { dateOf } from "./names";
import { SeatingForm } from "./SeatingForm";
import { keepPen, type Pen, penFor, shelf } from "./shelf";
import "./sheet-page.css";

function begin(pen: Pen) {
  keepPen(pen);
  navigate(`/sheet/${pen.sheet}`);
}

/** This browser's sheets, and the way to a new one. */
export function Sheets() {
  const t = texts().sheetPage;
  const sheets = shelf();
  const [starting, setStarting] = useState(sheets.length === 0);
  return (
    <Page title={texts().sheet.sheet} lead={t.lead}>
      {sheets.length > 0 && (
        <nav class="shelf" aria-label={t.yourSheets}>
          {sheets.map(({ id, players, at }) => (
            <Link key={id} href={`/sheet/${id}`}>
              <span>
                <b>{players.filter(Boolean).join(", ") || texts().sheet.sheet}</b>
                <small>
                  {dateOf(at)} · {penFor(id) ? t.youKeep : t.youFollow}
                </small>
              </span>
              <Icon name="forward" />
            </Link>
          ))}
        </nav>
      )}
      {starting ? (
        <SeatingForm start={{}} submit={texts().sheetKeeper.begin} ask={openSheet} onDone={begin} />
      ) : (
        <button type="button" class="button" data-new-sheet onClick={() => setStarting(true)}>
          {t.newSheet}
        </button>
      )}
    </Page>
  );
}
