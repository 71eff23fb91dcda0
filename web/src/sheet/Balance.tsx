import type { ComponentChildren } from "preact";
import { texts } from "../i18n/language";
import { Amount } from "../ui/Amount";
import type { Sheet } from "../wire";
import { columnName } from "./names";
import "./balance.css";

interface Props {
  balance: Pick<Sheet, "totals" | "payments"> & { bots?: string[] };
  /** The reader's name on the sheet. */
  own?: string;
}

/** The totals, best first. `mark` ties a name to its line in a chart. */
export function Standings({ balance, own, mark }: Props & { mark?: (name: string) => ComponentChildren }) {
  const ranked = Object.entries(balance.totals).sort(([, a], [, b]) => b - a);
  return (
    <table class="balance" aria-label={texts().sheet.total} data-standings>
      <tbody>
        {ranked.map(([name, total]) => (
          <tr key={name} class={name === own ? "own" : undefined}>
            <th scope="row">
              {mark?.(name)}
              {columnName(name, own, balance.bots)}
            </th>
            <td>
              <Amount value={total} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Who owes whom. */
export function Debts({ balance: { totals, payments, bots }, own }: Props) {
  const t = texts().sheet;
  const stock = -Object.values(totals).reduce((sum, total) => sum + total, 0);
  return (
    <div data-debts>
      {payments.length === 0 ? (
        <p class="sheet-note">{t.even}</p>
      ) : (
        <table class="balance debts">
          <caption>{t.debts}</caption>
          <thead class="visually-hidden">
            <tr>
              <th scope="col">{t.payer}</th>
              <th scope="col">{t.payee}</th>
              <th scope="col">{t.amount}</th>
            </tr>
          </thead>
          <tbody>
            {payments.map(({ from, to, amount }) => (
              <tr key={`${from}\n${to}`} class={own === from || own === to ? "own" : undefined}>
                <td>{columnName(from, own, bots)}</td>
                <td>
                  <span aria-hidden="true">→</span>
                  {columnName(to, own, bots)}
                </td>
                <td>{amount}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {stock > 0 && <p class="sheet-note">{t.stockBack(stock)}</p>}
    </div>
  );
}
