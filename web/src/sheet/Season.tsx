import { bidName } from "../choosing/names";
import { texts } from "../i18n/language";
import { Amount, Currency } from "../ui/Amount";
import type { Bid, Sheet } from "../wire";
import { csvAddress } from "./api";
import { accountsOf } from "./Balance";
import { columnName, eveningName } from "./names";
import { Summary } from "./Summary";

function PlayerRecord({ name, roles }: { name: string; roles: Sheet["records"][string] }) {
  const t = texts().sheet;
  const byGames = Object.entries(roles).sort(([, a], [, b]) => b.games - a.games);
  if (byGames.length === 0) return null;
  return (
    <details data-record>
      <summary>{name}</summary>
      <table class="balance record">
        <thead>
          <tr>
            <th scope="col">{t.contract}</th>
            <th scope="col">{t.wonOf}</th>
            <th scope="col">{t.amount}</th>
          </tr>
        </thead>
        <tbody>
          {byGames.map(([role, { games, won, amount }]) => (
            <tr key={role}>
              <th scope="row">{role === "defence" ? texts().result.defence : bidName(role as Bid)}</th>
              <td>{t.outOf(won, games)}</td>
              <td>
                <Amount value={amount} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}

interface Props {
  id: string;
  sheet: Sheet;
  own?: string;
  onEvening: (number: number) => void;
}

export function Season({ id, sheet, own, onEvening }: Props) {
  const t = texts().sheet;
  const steps = sheet.evenings.map(
    (evening) => accountsOf(evening).find(({ currency }) => currency === sheet.currency)?.totals ?? {},
  );
  return (
    <Currency.Provider value={sheet.currency}>
      <Summary balance={sheet} names={sheet.names} steps={steps} label={t.chart.season} own={own} />
      <section>
        <h2>{t.records}</h2>
        {sheet.names.map((name) => (
          <PlayerRecord key={name} name={columnName(name, own, sheet.bots)} roles={sheet.records[name] ?? {}} />
        ))}
      </section>
      <section>
        <h2>{t.evenings}</h2>
        {[...sheet.evenings].reverse().map((evening) => (
          <button
            key={evening.number}
            type="button"
            class="sheet-evening"
            data-evening
            onClick={() => onEvening(evening.number)}
          >
            <span>{eveningName(evening)}</span> <small>{t.deals(evening.count)}</small>
          </button>
        ))}
      </section>
      <a class="button" href={csvAddress(id)} download data-csv>
        {t.csv}
      </a>
    </Currency.Provider>
  );
}
