import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { navigate } from "../router";
import { useSending } from "../sheet/sending";
import { money } from "../ui/Amount";
import type { TournamentRound, TournamentTable } from "../wire";
import { fetchPens } from "./api";
import { parsePoints, pointsIn, unfinished } from "./facts";
import type { OpenTournament } from "./live";
import { Alert, explain, Field, Refusal } from "./parts";
import type { Draft, Totals } from "./totals";

interface Props {
  open: OpenTournament;
  round: TournamentRound;
  totals: Totals;
}

interface TableProps extends Props {
  table: TournamentTable;
  draft: Draft;
  /** Gives the focus back to the table's number. */
  onLeave: () => void;
}

function OpenSheet({ open, round, table }: Pick<TableProps, "open" | "round" | "table">) {
  const { send, failure } = useSending<TournamentRound>(({ tables }) => {
    const pen = tables[table.number - 1];
    if (pen) navigate(`/sheet/${pen.sheet}#${pen.token}`);
  });
  return (
    <>
      <button type="button" class="button" onClick={() => send(() => fetchPens(open.id, round.number))}>
        {texts().tournament.openSheet}
      </button>
      <Refusal failure={failure} />
    </>
  );
}

function TableTotals({ open, round, totals, table, draft, onLeave }: TableProps) {
  const t = texts().tournament;
  const { view } = open;
  const form = useRef<HTMLFormElement>(null);
  const write = pointsIn(view);
  const list = (points: number[]) => points.map(write).join(" / ");
  const parsed = table.entrants.map((_, seat) => parsePoints(draft.points[seat] ?? "", view));
  const sum = parsed.reduce<number>((sum, total) => sum + (total ?? 0), 0);
  const { failure } = draft;

  function focus(seat: number) {
    const field = form.current?.querySelectorAll<HTMLInputElement>("[data-total]")[seat];
    field?.focus();
    field?.select();
  }
  // Before the next key is handled, however fast he types.
  useLayoutEffect(() => focus(0), [totals.called]);
  // A refusal never takes the focus: with his eyes on the paper he would type the next table over this one.
  useLayoutEffect(() => form.current?.scrollIntoView({ block: "nearest" }), [totals.called, failure]);

  function save(overruling?: boolean) {
    const mistyped = totals.save(table, overruling);
    if (mistyped < 0) onLeave();
    else focus(mistyped);
  }

  function submit(event: Event) {
    event.preventDefault();
    save();
  }

  function drop() {
    totals.close(table);
    onLeave();
  }

  function remove() {
    totals.remove(table);
    onLeave();
  }

  function press(event: KeyboardEvent, seat: number) {
    const advances = event.key === "Enter" || (event.key === " " && parsed[seat] !== undefined);
    const step = advances || event.key === "ArrowDown" ? 1 : event.key === "ArrowUp" ? -1 : 0;
    if (step === 0 || (event.key === "Enter" && seat === parsed.length - 1)) return;
    event.preventDefault();
    focus(seat + step);
  }

  function type(seat: number, text: string) {
    // A row that is pasted from a spreadsheet fills the fields from here on.
    const cells = text.trim().split(/\s*[\t;]\s*|(?<=\d)\s+(?=[-+−–]?\d)/);
    const typed = cells.length > 1 ? cells : [text];
    totals.edit(table, { points: parsed.map((_, other) => typed[other - seat] ?? draft.points[other] ?? "") });
  }

  const disagrees = table.sheet_points && (table.stage === "disputed" || failure?.code === "totals_disagree");
  const offBy = failure?.code === "totals_sum" && table.zero_sum && !draft.played && sum !== 0;
  const { plain, signed } = money(view.rules.currency);
  return (
    <form ref={form} class="sheet-stack" onSubmit={submit} onKeyDown={(event) => event.key === "Escape" && drop()}>
      <h3>
        {t.table(table.number)} · {t.round(round.number)}
      </h3>
      {table.stage === "finished" && <p class="friends-warning">{t.alreadyIn(list(table.points))}</p>}
      {table.stage === "playing" && <p class="friends-warning">{t.onPhone(table.played, table.due)}</p>}
      {table.entrants.length > 4 && <p class="choice-note">{t.firstCount(view.deals)}</p>}
      <div class="totals-fields">
        {table.players.map((name, seat) => (
          <label key={table.entrants[seat]}>
            {name}
            <input
              class="sheet-input"
              data-total
              autocomplete="off"
              enterkeyhint={seat < parsed.length - 1 ? "next" : "done"}
              readOnly={draft.sending}
              aria-invalid={failure?.code === "no_number" && parsed[seat] === undefined}
              value={draft.points[seat] ?? ""}
              onInput={(event) => type(seat, event.currentTarget.value)}
              onKeyDown={(event) => press(event, seat)}
            />
          </label>
        ))}
        <p data-sum>
          {texts().sheet.total} <b class={table.zero_sum ? (sum === 0 ? "gain" : "loss") : undefined}>{write(sum)}</b>
        </p>
      </div>
      {failure && !(disagrees && failure.code === "totals_disagree") && (
        <Alert>
          {offBy ? t.offBy(signed(sum)) : explain(failure)}{" "}
          {offBy &&
            table.players.map((name, seat) => parsed[seat] === sum / 2 && `${t.wrongSign(name, plain(-sum / 2))} `)}
          {failure.code !== "no_number" && t.mendAdvice}
        </Alert>
      )}
      {disagrees && (
        <>
          <Alert>{t.disagree(list(table.sheet_points ?? []))}</Alert>
          <button type="button" class="button" data-overrule onClick={() => save(true)}>
            {t.paperCounts}
          </button>
        </>
      )}
      <div class="sheet-actions">
        <button type="submit" class="button primary" aria-disabled={draft.sending}>
          {t.save}
        </button>
        <button type="button" class="button" onClick={drop}>
          {t.cancel}
        </button>
      </div>
      <details open={(table.typed && table.played < table.due) || table.stage === "disputed" || undefined}>
        <summary>{t.more}</summary>
        <div class="sheet-stack">
          <Field
            label={t.brokeOff}
            name="played"
            min={0}
            max={table.due}
            value={draft.played}
            onText={(played) => totals.edit(table, { played })}
          />
          {table.typed && (
            <button type="button" class="button" data-remove-totals onClick={remove}>
              {table.sheet_points ? t.phoneCounts : t.removeTotals}
            </button>
          )}
          <OpenSheet open={open} round={round} table={table} />
        </div>
      </details>
    </form>
  );
}

const mostListed = 20;

/** Table number, Enter, each total, Enter, and on to the next table: the hand never leaves the keys. */
export function TotalsForm(props: Props) {
  const t = texts().tournament;
  const { open, round, totals } = props;
  const { table, draft, saved, unsaved } = totals;
  const [number, setNumber] = useState("");
  const [unknown, setUnknown] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const list = (points: number[]) => points.map(pointsIn(open.view)).join(" / ");
  const awaited = unfinished(round);

  function callUp(event: Event) {
    event.preventDefault();
    const wanted = number.trim() ? round.tables.find((table) => table.number === Number(number)) : table;
    setUnknown(!wanted);
    if (!wanted) return field.current?.select();
    setNumber("");
    totals.begin(wanted);
  }

  return (
    <section class="totals-form" aria-label={t.typeTotals}>
      <h2>{t.typeTotals}</h2>
      <form class="totals-table" onSubmit={callUp}>
        <label>
          {t.tableNumber}
          <input
            ref={field}
            class="sheet-input"
            name="table"
            inputMode="numeric"
            autocomplete="off"
            aria-invalid={unknown}
            value={number}
            onInput={(event) => setNumber(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          {t.callUp}
        </button>
      </form>
      {unknown && <Alert>{t.noSuchTable(round.tables.length)}</Alert>}
      {unsaved.length > 0 && <Alert>{t.unsaved(unsaved.map(({ number }) => number).join(", "))}</Alert>}
      <p class="totals-saved" role="status" data-saved>
        {saved && (saved.points ? t.saved(saved.table, list(saved.points)) : t.removed(saved.table))}
        {saved?.was && ` ${t.was(list(saved.was))}`}
      </p>
      {table && draft ? (
        <TableTotals key={table.sheet} {...props} table={table} draft={draft} onLeave={() => field.current?.focus()} />
      ) : (
        <>
          <p class="choice-note">{t.typingAdvice}</p>
          {awaited.length > 0 && awaited.length <= mostListed && <p data-awaited>{t.awaited(awaited.join(", "))}</p>}
        </>
      )}
    </section>
  );
}
