import { useState } from "preact/hooks";
import { Link, navigate } from "../router";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { openSheet } from "./api";
import { keeperTexts } from "./keeperTexts";
import { dateOf } from "./names";
import { pageTexts } from "./pageTexts";
import { SeatingForm } from "./SeatingForm";
import { keepPen, type Pen, penFor, shelf } from "./shelf";
import { sheetTexts } from "./texts";
import "./sheet-page.css";

function begin(pen: Pen) {
  keepPen(pen);
  navigate(`/sheet/${pen.sheet}`);
}

/** This browser's sheets, and the way to a new one. */
export function Sheets() {
  const t = pageTexts();
  const sheets = shelf();
  const [starting, setStarting] = useState(sheets.length === 0);
  return (
    <Page title={sheetTexts().sheet} lead={t.lead}>
      {sheets.length > 0 && (
        <nav class="shelf" aria-label={t.yourSheets}>
          {sheets.map(({ id, players, at }) => (
            <Link key={id} href={`/sheet/${id}`}>
              <span>
                <b>{players.filter(Boolean).join(", ") || sheetTexts().sheet}</b>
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
        <SeatingForm start={{}} submit={keeperTexts().begin} ask={openSheet} onDone={begin} />
      ) : (
        <button type="button" class="button" data-new-sheet onClick={() => setStarting(true)}>
          {t.newSheet}
        </button>
      )}
    </Page>
  );
}
