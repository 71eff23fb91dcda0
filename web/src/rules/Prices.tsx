import { bidName } from "../choosing/names";
import { texts } from "../i18n/language";
import type { ListedPrice, RulesDetails } from "../wire";
import { type Facts, factsOf, totalOf } from "./facts";

const factorOf = ({ plain }: ListedPrice) => plain.find(({ factor }) => factor)?.factor;

/** A price, with its sum written out if it has a factor. */
function formula(line: ListedPrice, { money, laufende }: Facts): string {
  const [base, total, factor] = [money(line.plain[0]?.total ?? 0), money(totalOf(line.plain)), factorOf(line)];
  if (!factor) return total;
  return laufende ? `(${base} + Laufende) × ${factor}` : `${base} × ${factor} = ${total}`;
}

/** The server's price list. Games share a row where they are played and priced alike. */
export function Prices({ details }: { details: RulesDetails }) {
  const { rules, prices } = details;
  const facts = factsOf(details);

  const touts = prices.filter(({ tout }) => tout).length;
  function rowsOf(lines: ListedPrice[]): string[][] {
    const sort = (line: ListedPrice) => JSON.stringify([line.declarers, line.plain, line.schneider]);
    return [...new Map(lines.map((line) => [sort(line), line]))].map(([key, line]) => {
      const names = lines.filter((one) => sort(one) === key).map(({ call }) => bidName(call));
      return [
        line.tout && names.length > 1 && names.length === touts ? "Tout" : names.join(", "),
        formula(line, facts),
      ];
    });
  }
  const rows = [
    ...rowsOf(prices.filter((line) => !factorOf(line))),
    ["Schneider", `+ ${facts.extra}`],
    ["Schwarz", `+ ${facts.extra}`],
    ...(rules.laufende ? [["Laufende", texts().houseRules(facts).perCard]] : []),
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
