import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { rename } from "./api";
import { Chip, Chips } from "./Chips";
import type { Sheet } from "./protocol";
import { Refusal, useSending } from "./sending";
import type { Pen } from "./shelf";

export function RenameForm({ pen, players, onDone }: { pen: Pen; players: string[]; onDone: (sheet: Sheet) => void }) {
  const t = texts().sheetPage;
  const [names, setNames] = useState({ from: players[0] ?? "", to: players[0] ?? "" });
  const { send, sending, failure } = useSending(onDone);
  function save(event: Event) {
    event.preventDefault();
    send(() => rename(pen, names));
  }
  return (
    <form class="sheet-stack" onSubmit={save}>
      <Chips label={t.renameWhom}>
        {players.map((name) => (
          <Chip key={name} label={name} on={name === names.from} onTap={() => setNames({ from: name, to: name })} />
        ))}
      </Chips>
      <input
        class="sheet-input"
        required
        maxLength={40}
        autocomplete="off"
        aria-label={t.newName}
        value={names.to}
        onInput={(event) => setNames({ ...names, to: event.currentTarget.value })}
      />
      <Refusal failure={failure} />
      <button type="submit" class="button primary" data-confirm aria-disabled={sending}>
        {t.rename}
      </button>
    </form>
  );
}
