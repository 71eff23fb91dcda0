import type { ComponentChildren } from "preact";
import { texts } from "../i18n/language";
import { Amount, Currency, money } from "../ui/Amount";
import type { Account } from "../wire";
import { columnName } from "./names";
import "./balance.css";

export type Balance = Account & { others?: Account[]; bots?: string[] };

/** One for each currency, that of the latest row last. */
export const accountsOf = (balance: Balance): Account[] => [...(balance.others ?? []), balance];

interface Props {
  balance: Balance;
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
              <Currency.Provider value={balance.currency}>
                <Amount value={total} />
              </Currency.Provider>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Who owes whom, and then the whole account of each other currency. */
export function Debts({ balance: { currency, totals, payments, bots, others = [] }, own }: Props) {
  const t = texts().sheet;
  const { plain } = money(currency);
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
                <td>{plain(amount)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {stock > 0 && <p class="sheet-note">{t.stockBack(plain(stock))}</p>}
      {others.map((other) => (
        <section key={other.currency ?? ""} class="other-account" data-other-account>
          <h2>{t.apart(other.currency)}</h2>
          <Standings balance={{ ...other, bots }} own={own} />
          <Debts balance={{ ...other, bots }} own={own} />
        </section>
      ))}
    </div>
  );
}
