import { texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import type { ListedPrice, RulesDetails } from "../wire";
import { factsOf, totalOf } from "./facts";

const factorOf = ({ plain }: ListedPrice) => plain.find(({ factor }) => factor)?.factor;

/** The server's price list. Games share a row where they are played and priced alike. */
export function Prices({ details }: { details: RulesDetails }) {
  const { rules, prices } = details;

  function formula(line: ListedPrice): string {
    const [base, factor] = [line.plain[0]?.total, factorOf(line)];
    if (!factor) return `${totalOf(line.plain)}`;
    return rules.laufende ? `(${base} + Laufende) × ${factor}` : `${base} × ${factor} = ${totalOf(line.plain)}`;
  }
  function rowsOf(lines: ListedPrice[]): string[][] {
    const sort = (line: ListedPrice) => JSON.stringify([line.declarers, line.plain, line.schneider]);
    return [...new Map(lines.map((line) => [sort(line), line]))].map(([key, line]) => {
      const names = lines.filter((one) => sort(one) === key).map(({ kind, tout }) => contractName({ kind, tout }));
      return [line.tout && names.length > 1 ? "Tout" : names.join(", "), formula(line)];
    });
  }
  const rows = [
    ...rowsOf(prices.filter((line) => !factorOf(line))),
    ["Schneider", `+ ${rules.tariff.extra}`],
    ["Schwarz", `+ ${rules.tariff.extra}`],
    ...(rules.laufende ? [["Laufende", texts().houseRules(factsOf(details)).perCard]] : []),
    ...rowsOf(prices.filter(factorOf)),
  ];
  return (
    <table>
      <tbody>
        {rows.map(([item, price]) => (
          <tr key={item}>
            <th scope="row">{item}</th>
            <td>{price}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
