import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { navigate } from "../router";
import { csvAddress, deleteRound } from "./api";
import type { OpenSheet } from "./live";
import { Refusal, useSending } from "./sending";
import { forgetRound } from "./shelf";

/** Nothing brings a round back, so this offers its CSV and takes two different taps. */
export function DeleteRound({ open: { id, sheet } }: { open: OpenSheet }) {
  const t = texts().sheetPage;
  const [sure, setSure] = useState(false);
  const { send, sending, failure } = useSending(() => {
    forgetRound(id);
    navigate("/sheet");
  });
  const rows = sheet.evenings.reduce((sum, { count }) => sum + count, 0);
  return (
    <div class="sheet-stack">
      <p>{t.reallyDelete(texts().sheet.deals(rows), sheet.online)}</p>
      <a class="button" href={csvAddress(id)} download>
        {t.csvFirst}
      </a>
      <label class="sheet-check">
        <input type="checkbox" checked={sure} onChange={() => setSure(!sure)} />
        {t.noWayBack}
      </label>
      <Refusal failure={failure} />
      <button
        type="button"
        class="button primary"
        data-confirm
        disabled={!sure}
        aria-disabled={sending}
        onClick={() => send(() => deleteRound(id))}
      >
        {t.deleteForAll}
      </button>
    </div>
  );
}
