import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { merge, rename } from "./api";
import { People } from "./Chips";
import { useChange } from "./change";
import type { OpenSheet } from "./live";
import { peopleOf, sameName, shownName } from "./names";
import { Refusal } from "./sending";

/** Mends a person's name, or merges his column into another that is his too. */
export function RenameForm({ open, onDone }: { open: OpenSheet; onDone: () => void }) {
  const t = texts().sheetPage;
  const people = peopleOf(open.sheet);
  const [{ from, to }, setNames] = useState({ from: people[0] ?? "", to: people[0] ?? "" });
  const [choosing, setChoosing] = useState(false);
  const { change, sending, failure, forget } = useChange(open, onDone);
  const others = people.filter((name) => name !== from);
  // The server also knows names that only look alike, and people who have no row yet.
  const [taken, setTaken] = useState<string>();
  if (failure?.code === "named_twice" && taken !== to) setTaken(to);
  const into =
    others.find((name) => sameName(name, to) && (name !== "" || choosing)) ?? (taken === to ? to : undefined);

  function name(names: { from: string; to: string }) {
    forget();
    if (names.from !== from) setTaken(undefined);
    setNames(names);
  }

  function save(event: Event) {
    event.preventDefault();
    if (into !== undefined) change(merge, { from, into });
    else if (!choosing) change(rename, { from, to });
  }

  const shown = (person: string) => shownName(person, open.sheet.you.name);
  return (
    <form class="sheet-stack" onSubmit={save}>
      <People label={t.renameWhom} names={people} shown={shown} chosen={from} onTap={(to) => name({ from: to, to })} />
      {choosing ? (
        <People label={t.sameAs} names={others} shown={shown} chosen={into} onTap={(to) => name({ from, to })} />
      ) : (
        <input
          class="sheet-input"
          required
          autocomplete="off"
          aria-label={t.newName}
          value={to}
          onInput={(event) => name({ from, to: event.currentTarget.value })}
        />
      )}
      <p role="status" data-merging>
        {into !== undefined && t.merging(shown(from), shown(into))}
      </p>
      {failure?.code !== "named_twice" && <Refusal failure={failure} />}
      <button
        type="submit"
        class="button primary"
        data-confirm
        aria-disabled={sending || (choosing && into === undefined)}
      >
        {choosing || into !== undefined ? t.merge : t.rename}
      </button>
      {!choosing && into === undefined && others.length > 0 && (
        <button type="button" class="button" data-merge onClick={() => setChoosing(true)}>
          {t.twoColumns}
        </button>
      )}
    </form>
  );
}
