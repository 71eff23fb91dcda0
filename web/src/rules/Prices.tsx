import { bidName, isTout } from "../choosing/names";
import { texts } from "../i18n/language";
import type { Bid, Rules } from "../protocol";
import { factsOf } from "./facts";

/** The tariff, for the games that the rules have. */
export function Prices({ rules }: { rules: Rules }) {
  const { extra, rufspiel, solo, tout, sie } = rules.tariff;
  const named = (wanted: (bid: Bid) => boolean) => rules.contracts.filter(wanted).map(bidName).join(", ");
  const rows = [
    [named((bid) => bid === "rufspiel"), `${rufspiel}`],
    [rules.all_pass === "ramsch" ? "Ramsch" : "", `${rufspiel}`],
    [named((bid) => bid !== "rufspiel" && bid !== "sie" && !isTout(bid)), `${solo}`],
    ["Schneider", `+ ${extra}`],
    ["Schwarz", `+ ${extra}`],
    [rules.laufende ? "Laufende" : "", texts().houseRules(factsOf(rules)).perCard],
    [
      rules.contracts.filter(isTout).length > 1 ? "Tout" : named(isTout),
      rules.laufende ? `(${solo} + Laufende) × ${tout}` : `${solo} × ${tout} = ${solo * tout}`,
    ],
    [
      named((bid) => bid === "sie"),
      rules.laufende ? `(${solo} + Laufende) × ${sie}` : `${solo} × ${sie} = ${solo * sie}`,
    ],
  ].filter(([item]) => item);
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
