import { pricesLine } from "../choosing/tariff";
import { texts } from "../i18n/language";
import { unbrokenLength } from "../sheet/Name";
import type { TournamentTable, TournamentView } from "../wire";
import { PaperHead } from "./PaperHead";

/** With more rows than this under each other, none is high enough to write in. */
const mostRows = 42;

interface Row {
  deal: number;
  cells: { deals: boolean; out: boolean; counts: boolean }[];
}

function rowsOf(players: number, { due, pauses = [] }: TournamentTable, counted: number): Row[] {
  const played = Array<number>(players).fill(0);
  return Array.from({ length: due }, (_, index) => ({
    deal: index + 1,
    cells: played.map((before, seat) => {
      const fromDealer = (seat - (index % players) + players) % players;
      const out = pauses.includes(fromDealer);
      if (!out) played[seat] = before + 1;
      return { deals: fromDealer === 0, out, counts: before < counted };
    }),
  }));
}

function chunks<T>(all: T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(all.length / size) }, (_, index) =>
    all.slice(index * size, (index + 1) * size),
  );
}

interface Seated {
  number: number;
  name?: string;
}

function Block({ seated, rows, last }: { seated: Seated[]; rows: Row[]; last: boolean }) {
  const t = texts().tournament.paper;
  const blanks = (label: string) => (
    <tr>
      <th scope="row" colSpan={2}>
        {label}
      </th>
      {seated.map(({ number }) => (
        <td key={number} />
      ))}
    </tr>
  );
  return (
    <table>
      <thead>
        <tr>
          <th scope="col">{t.number}</th>
          <th scope="col">{t.game}</th>
          {seated.map(({ number, name }) => (
            <th key={number} scope="col">
              <span class="paper-name" style={{ "--letters": unbrokenLength(name ?? "") }}>
                <span>{name}</span>
              </span>{" "}
              <small>{texts().tournament.startNumber(number)}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map(({ deal, cells }) => (
          <tr key={deal} class={deal % seated.length === 0 ? "turn-ends" : undefined}>
            <th scope="row">{deal}</th>
            <td />
            {cells.map(({ deals, out, counts }, seat) => (
              <td key={seat} class={out ? "sits-out" : counts ? undefined : "uncounted"}>
                {deals && "●"}
                {(out || !counts) && <span>{out ? "—" : "✕"}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
      <tfoot>
        {blanks(last ? texts().sheet.total : t.carried)}
        {blanks(last ? t.signature : "")}
      </tfoot>
    </table>
  );
}

interface Props {
  view: TournamentView;
  round: number;
  table: TournamentTable;
  /** The keeper's link. */
  link?: string;
}

/** A table's sheet for a pencil. Up to twice `mostRows` deals fit on one page. */
export function PaperSheet({ view, round, table, link }: Props) {
  const t = texts().tournament;
  const seated = table.entrants
    .map((number, seat) => ({ number, name: table.players[seat] }))
    .filter(({ number }) => !table.left?.includes(number));
  const rows = rowsOf(seated.length, table, view.deals);
  const blocks = chunks(rows, Math.ceil(rows.length / Math.ceil(rows.length / mostRows)));
  const cells = rows.flatMap((row) => row.cells);
  const legend = [
    `● ${t.paper.deals}`,
    cells.some(({ out }) => out) && `— ${t.paper.sitsOut}`,
    cells.some(({ out, counts }) => !out && !counts) && `✕ ${t.paper.uncounted(view.deals)}`,
    table.zero_sum && t.paper.zeroSum,
  ];
  return (
    <>
      {chunks(blocks, 2).map((page, index) => (
        <div key={index} class="paper paper-sheet" data-table={table.number}>
          <PaperHead
            view={view}
            title={`${t.table(table.number)} · ${t.round(round)}`}
            link={link}
            caption={t.paper.scanPen}
          >
            <small>
              {texts().sheet.deals(table.due)}. {t.scoringNotes[view.scoring]}
            </small>
            <small>{pricesLine(view.rules)}</small>
          </PaperHead>
          <div class={page.length > 1 ? "paper-blocks double" : "paper-blocks"}>
            {page.map((block) => (
              <Block key={block[0]?.deal} seated={seated} rows={block} last={block === blocks.at(-1)} />
            ))}
          </div>
          <p class="paper-legend">{legend.map((entry) => entry && <span key={entry}>{entry}</span>)}</p>
        </div>
      ))}
    </>
  );
}
