import { useState } from "preact/hooks";
import { contractName } from "../i18n/words";
import type { Sheet, SheetRow } from "../protocol";
import { Price } from "../result/Accounts";
import { resultTexts } from "../result/texts";
import { Amount } from "../ui/Amount";
import { shownName } from "./names";
import { eveningTexts } from "./texts";

interface DealProps {
  row: SheetRow;
  names: string[];
  withStock: boolean;
  own?: string;
}

/** The game has a line of its own above the amounts, which leaves a phone's whole width to the columns. */
function Deal({ row, names, withStock, own }: DealProps) {
  const [open, setOpen] = useState(false);
  const { contract, declarers, price, stock } = row;
  const amounts = new Map(Object.entries(row.amounts));
  const columns = names.length + Number(withStock);
  const value = price.at(-1)?.total;
  return (
    <tbody data-sheet-row>
      <tr>
        <th scope="rowgroup" colSpan={columns}>
          <button type="button" disabled={value === undefined} aria-expanded={open} onClick={() => setOpen(!open)}>
            <span class="deal-number">{row.deal}</span>{" "}
            <span class="deal-game">
              <b>{contract ? contractName(contract) : resultTexts().allPassed}</b>{" "}
              <bdi>{declarers.map((name) => shownName(name, own)).join(" & ")}</bdi>
            </span>{" "}
            {value !== undefined && <span class="deal-value">{value}</span>}
          </button>
        </th>
      </tr>
      <tr class="deal-amounts">
        {names.map((name) => {
          const amount = amounts.get(name);
          return (
            <td key={name} class={declarers.includes(name) ? "declarer" : undefined}>
              {amount === undefined ? (
                <span role="img" aria-label={eveningTexts().satOut}>
                  ·
                </span>
              ) : (
                <Amount value={amount} />
              )}
            </td>
          );
        })}
        {withStock && <td>{!!stock && <Amount value={stock} />}</td>}
      </tr>
      {open && (
        <tr>
          <td class="deal-price" colSpan={columns}>
            <Price result={row} declarers={declarers.length} />
          </td>
        </tr>
      )}
    </tbody>
  );
}

/** One evening's deals, with a column for each player and, once it has been paid into, the Stock. */
export function Deals({ evening: { rows, totals }, own }: { evening: Sheet["evenings"][number]; own?: string }) {
  const t = eveningTexts();
  const names = Object.keys(totals);
  const withStock = rows.some((row) => row.stock);
  const columns = names.length + Number(withStock);
  return (
    <table class={columns > 5 ? "deals crowded" : "deals"} style={{ "--columns": columns }}>
      <thead>
        <tr>
          {names.map((name) => (
            <th key={name} scope="col" title={shownName(name, own)}>
              <span>{shownName(name, own)}</span>
            </th>
          ))}
          {withStock && (
            <th scope="col">
              <span>{resultTexts().stock}</span>
            </th>
          )}
        </tr>
      </thead>
      {rows.map((row) => (
        <Deal key={row.deal} row={row} names={names} withStock={withStock} own={own} />
      ))}
      <tfoot>
        <tr class="visually-hidden">
          <th scope="rowgroup" colSpan={columns}>
            {t.total}
          </th>
        </tr>
        <tr data-totals>
          {Object.entries(totals).map(([name, total]) => (
            <td key={name}>
              <Amount value={total} />
            </td>
          ))}
          {withStock && <td>{rows.reduce((sum, row) => sum + (row.stock ?? 0), 0)}</td>}
        </tr>
      </tfoot>
    </table>
  );
}
