import { useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Reply } from "../net/api";
import type { Line, RealTable } from "../wire";
import { fetchSheet, fetchTableAt } from "./api";
import type { Draft, Place } from "./draft";
import type { OpenSheet } from "./live";
import { eveningName, rowSummary } from "./names";
import { useRowsOf } from "./ScoreSheet";
import { Refusal, type useSending } from "./sending";

interface Props {
  open: OpenSheet;
  draft: Draft;
  /** Shared with Save, which must not send the row while its place is being looked up. */
  lookup: ReturnType<typeof useSending<unknown>>;
  onPlace: (place: Place | undefined, table: RealTable) => void;
}

/** Puts a row before another, or into an earlier evening. It is folded away until it is needed. */
export function Placing({ open: { id, sheet }, draft, lookup: { send, sending, failure }, onPlace }: Props) {
  const t = texts().sheetKeeper.place;
  const [wanted, setWanted] = useState<{ place?: Place }>();
  const [unfolded] = useState(Boolean(draft.fields.place));
  // The table may arrive after further edits, which only the latest props know.
  const latest = useRef(onPlace);
  latest.current = onPlace;
  const { place } = sending && wanted ? wanted : draft.fields;
  const rows: Line[] = useRowsOf(id, sheet, place?.evening ?? sheet.current).body?.rows ?? [];

  /** The players and rules are those of the nearest row. */
  async function tableAt(to?: Place): Promise<Reply<RealTable>> {
    let nearest = to ? to.before : draft.row;
    if (to && !to.before) {
      const evening = await fetchSheet(id, to.evening);
      if (evening.trouble) return evening;
      nearest = evening.body.rows.findLast(({ number }) => number)?.number;
    }
    return nearest ? fetchTableAt(id, nearest) : { body: sheet.next ?? draft.table };
  }

  function move(to?: Place) {
    send(async () => {
      setWanted({ place: to });
      const reply = await tableAt(to);
      if (!reply.trouble) latest.current(to, reply.body);
      return reply;
    });
  }

  if (sheet.evenings.length === 0) return null;
  return (
    <details class="row-place" open={unfolded}>
      <summary>{draft.row ? t.move : t.insert}</summary>
      <select
        class="sheet-input"
        aria-disabled={sending}
        aria-label={t.evening}
        value={place?.evening ?? 0}
        onChange={({ currentTarget: { value } }) => move(Number(value) ? { evening: Number(value) } : undefined)}
      >
        <option value={0}>{draft.row ? t.stays : t.next}</option>
        {sheet.evenings.toReversed().map((evening) => (
          <option key={evening.number} value={evening.number}>
            {eveningName(evening)}
          </option>
        ))}
      </select>
      {place && (
        <select
          class="sheet-input"
          aria-disabled={sending}
          aria-label={t.position}
          value={place.before ?? 0}
          onChange={({ currentTarget: { value } }) => move({ ...place, before: Number(value) || undefined })}
        >
          <option value={0}>{t.atEnd}</option>
          {rows.map(
            (line, index) =>
              line.number &&
              line.number !== draft.row && (
                <option key={line.number} value={line.number}>
                  {t.before(index + 1, rowSummary(line, sheet.bots))}
                </option>
              ),
          )}
        </select>
      )}
      <Refusal failure={failure} />
    </details>
  );
}
