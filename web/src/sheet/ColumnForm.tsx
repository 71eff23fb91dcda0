import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Sheet } from "../wire";
import { claimColumn } from "./api";
import { People } from "./Chips";
import type { OpenSheet } from "./live";
import { peopleOf } from "./names";
import { Refusal, useSending } from "./sending";

/** "I am Ben". */
export function ColumnForm({ open: { id, sheet, show }, onDone }: { open: OpenSheet; onDone: () => void }) {
  const t = texts().sheetPage;
  const [name, setName] = useState(sheet.you.name);
  const { send, sending, failure } = useSending<Sheet>((changed) => {
    show(changed);
    onDone();
  });
  return (
    <div class="sheet-stack">
      <People label={t.columnAdvice} names={peopleOf(sheet).filter(Boolean)} chosen={name} onTap={setName} />
      <Refusal failure={failure} />
      {name && (
        <button
          type="button"
          class="button primary"
          data-confirm
          aria-disabled={sending}
          onClick={() => send(() => claimColumn(id, name))}
        >
          {t.iAm(name)}
        </button>
      )}
    </div>
  );
}
