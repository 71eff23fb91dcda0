import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Price } from "../result/Accounts";
import { PracticeMark } from "../table/PracticeMark";
import { Amount, Currency, money } from "../ui/Amount";
import type { Account, Line } from "../wire";
import { Name, unbrokenLength } from "./Name";
import { columnName, rowName } from "./names";
import "./lines.css";

const rowsAtOnce = 60;
const lettersAcrossPhone = 48;

/** Tells the style sheet how long a line's longest amount is. */
const figuresOf = (amounts: number[], write: (amount: number) => string) => ({
  "--figures": Math.max(4, ...amounts.map((amount) => write(amount).length)),
});

interface Columns {
  names: string[];
  bots: string[];
  own?: string;
  /** Given to the keeper. */
  onCorrect?: (line: Line, number: number) => void;
}

/** The game has a line of its own above the amounts, which leaves a phone's whole width to the columns. */
function Row({
  line,
  place,
  names,
  withStock,
  mixed,
  bots,
  own,
  onCorrect,
}: Columns & { line: Line; place: number; withStock: boolean; mixed: boolean }) {
  const t = texts().sheet;
  const [open, setOpen] = useState(false);
  const { number, declarers = [], price = [], stock, note } = line;
  const amounts = new Map(Object.entries(line.amounts).filter(([name]) => !line.out?.includes(name)));
  const columns = names.length + Number(withStock);
  const { signed, bare } = money(line.currency);
  // Narrow columns leave the unit to the game's value and the totals.
  const write = columns > 4 ? (amount: number) => (amount > 0 ? "+" : "") + bare(amount) : signed;
  const value = price.at(-1)?.total;
  const correct = onCorrect && number !== undefined ? () => onCorrect(line, number) : undefined;
  const opens = value !== undefined || correct !== undefined;
  return (
    <Currency.Provider value={line.currency}>
      <tbody data-sheet-row>
        <tr>
          <th scope="rowgroup" colSpan={columns}>
            <button type="button" disabled={!opens} aria-expanded={open} onClick={() => setOpen(!open)}>
              <span class="deal-number">{mixed ? place : (line.deal ?? place)}</span>{" "}
              <span class="deal-game">
                <b>{rowName(line)}</b> <bdi>{declarers.map((name) => columnName(name, own, bots)).join(" & ")}</bdi>{" "}
                {mixed && line.deal && <small>{t.online}</small>}
                {line.practice && <PracticeMark />}
                {line.points !== undefined && <small>· {t.points(line.points)} </small>}
                {note && <i>{note}</i>}
              </span>{" "}
              {opens && <span class="deal-value">{value !== undefined && money(line.currency).plain(value)}</span>}
            </button>
          </th>
        </tr>
        {line.kind !== "bock" && (
          <tr class="deal-amounts" style={figuresOf([...amounts.values(), stock ?? 0], write)}>
            {names.map((name) => {
              const amount = amounts.get(name);
              return (
                <td key={name} class={declarers.includes(name) ? "declarer" : undefined}>
                  {amount === undefined ? (
                    <span role="img" aria-label={t.satOut}>
                      ·
                    </span>
                  ) : (
                    <Amount value={amount} write={write} />
                  )}
                </td>
              );
            })}
            {withStock && <td>{!!stock && <Amount value={stock} write={write} />}</td>}
          </tr>
        )}
        {open && opens && (
          <tr>
            <td class="deal-price" colSpan={columns} ref={reveal}>
              {/* Its note on what a lone declarer gets counts three opponents. */}
              <Price result={{ price, stock }} declarers={amounts.size < 4 ? 0 : declarers.length} />
              {correct && (
                <button type="button" class="button" data-correct onClick={correct}>
                  {t.correct}
                </button>
              )}
            </td>
          </tr>
        )}
      </tbody>
    </Currency.Provider>
  );
}

/** Where the details are too tall, their end with its button counts most. */
function reveal(details: Element | null) {
  details?.lastElementChild?.scrollIntoView({ block: "nearest" });
}

/** What the players lack of zero lies in the Stock. */
function Totals({
  names,
  currency,
  totals,
  withStock,
}: Omit<Account, "payments"> & { names: string[]; withStock: boolean }) {
  const sums = new Map(Object.entries(totals));
  const stock = Object.values(totals).reduce((left, total) => left - total, 0);
  return (
    <Currency.Provider value={currency}>
      <tr data-totals style={figuresOf([...sums.values(), stock], money(currency).signed)}>
        {names.map((name) => (
          <td key={name}>
            <div class="deal-total">
              <Amount value={sums.get(name) ?? 0} />
            </div>
          </td>
        ))}
        {withStock && (
          <td>
            <div class="deal-total">
              <span>{money(currency).plain(stock)}</span>
            </div>
          </td>
        )}
      </tr>
    </Currency.Provider>
  );
}

function GoToRow({ count, onGo }: { count: number; onGo: (row: number) => void }) {
  const label = texts().sheet.goToRow;
  const [wrong, setWrong] = useState(false);
  function type(text: string) {
    const fits = /^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= count;
    setWrong(!fits && text !== "");
    if (fits || text === "") onGo(Number(text) || count);
  }
  return (
    <>
      <input
        class="sheet-input"
        inputMode="numeric"
        placeholder={label}
        aria-label={label}
        aria-invalid={wrong}
        onInput={(event) => type(event.currentTarget.value.trim())}
      />
      {wrong && <p role="alert">{texts().choosing.range(1, count)}</p>}
    </>
  );
}

/** One evening's rows, some at a time, with a column for each player and, once it has been paid into, the Stock. */
export function Lines({
  rows,
  accounts,
  ...columns
}: Columns & { rows: Line[]; accounts: Omit<Account, "payments">[] }) {
  const t = texts().sheet;
  const { names, own, bots } = columns;
  // The newest rows are shown until the reader turns back, and again after each new one.
  const [turnedTo, setTurnedTo] = useState(Infinity);
  const lastStart = Math.max(0, rows.length - rowsAtOnce);
  const start = Math.min(turnedTo, lastStart);
  const turn = (to: number) => setTurnedTo(to >= lastStart ? Infinity : Math.max(0, to));
  useLayoutEffect(() => setTurnedTo(Infinity), [rows.at(-1)?.at]);
  const top = useRef<HTMLDivElement>(null);
  function readOn() {
    turn(start + rowsAtOnce);
    top.current?.scrollIntoView();
  }
  const withStock = rows.some((row) => row.stock);
  // The online table counts its own deals, which is no count of the rows once real cards come between.
  const mixed = rows.some(({ number }) => number);
  const count = names.length + Number(withStock);
  const headings = [...names.map((name) => columnName(name, own, bots)), ...(withStock ? [texts().result.stock] : [])];
  const crowded = count > 7 || (count > 5 && count * Math.max(...headings.map(unbrokenLength)) > lettersAcrossPhone);
  const isOwn = (column: number) => own !== undefined && names[column] === own;
  return (
    <div ref={top}>
      {lastStart > 0 && (
        <div class="deals-paging">
          <button
            type="button"
            class="button"
            data-earlier
            aria-disabled={start === 0}
            onClick={() => turn(start - rowsAtOnce)}
          >
            {t.earlierRows}
          </button>
          <GoToRow count={rows.length} onGo={(row) => turn(row - 1)} />
        </div>
      )}
      <table class={crowded ? "deals crowded" : "deals"} style={{ "--columns": count }}>
        <thead>
          <tr>
            {headings.map((heading, column) => (
              <th key={column} scope="col" title={heading} class={isOwn(column) ? "own" : undefined}>
                <Name name={heading} />
                {isOwn(column) && <span class="visually-hidden">{t.yourColumn}</span>}
              </th>
            ))}
          </tr>
        </thead>
        {rows.slice(start, start + rowsAtOnce).map((line, index) => (
          <Row
            key={line.number ?? `row ${start + index}`}
            line={line}
            place={start + index + 1}
            withStock={withStock}
            mixed={mixed}
            {...columns}
          />
        ))}
        <tfoot>
          <tr class="visually-hidden">
            <th scope="rowgroup" colSpan={count}>
              {t.total}
            </th>
          </tr>
          {accounts.map(({ currency, totals }) => (
            <Totals key={currency ?? ""} names={names} currency={currency} totals={totals} withStock={withStock} />
          ))}
        </tfoot>
      </table>
      {start < lastStart && (
        <div class="deals-paging">
          <button type="button" class="button" onClick={readOn}>
            {t.laterRows}
          </button>
        </div>
      )}
    </div>
  );
}
