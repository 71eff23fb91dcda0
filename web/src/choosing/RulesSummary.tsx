import { texts } from "../i18n/language";
import type { Bid, Rules } from "../wire";
import { bidName, isTout } from "./names";
import "./choosing.css";

/** The games on offer, with one word for the Touts where there are several and each game alone has its own. */
function games({ contracts }: Rules): string[] {
  const touts = contracts.filter(isTout);
  const alone = contracts.filter((bid) => !isTout(bid) && bid !== "rufspiel" && bid !== "sie");
  const paired = touts.length > 1 && touts.join() === alone.map((bid) => `${bid}-tout`).join();
  return [...new Set(contracts.map((bid: Bid) => (paired && isTout(bid) ? "Tout" : bidName(bid))))];
}

function extras(rules: Rules): string[] {
  const { options, deck } = texts().choosing;
  const switched = (["laufende", "kontra", "knocking"] as const).filter((option) => rules[option]);
  return [
    ...(rules.deck === 24 ? [deck.short] : []),
    ...switched.map((option) => options[option].name),
    ...(rules.run_away === 2 ? [options.runAway.name] : []),
  ];
}

/** The rules as one line of names. */
export function rulesLine(rules: Rules): string {
  const allPass = rules.all_pass === "redeal" ? [] : [texts().choosing.allPass.names[rules.all_pass]];
  return [...games(rules), ...extras(rules), ...allPass].join(", ");
}

/** A rule set at a glance, for someone about to play by it. */
export function RulesSummary({ rules }: { rules: Rules }) {
  const t = texts().choosing;
  const { extra, rufspiel, solo, tout, sie } = rules.tariff;
  const prices = [
    (rules.contracts.includes("rufspiel") || rules.all_pass === "ramsch") && `Rufspiel\u00a0${rufspiel}`,
    `Solo\u00a0${solo}`,
    `${t.tariff.extra.name}\u00a0${extra}`,
    rules.contracts.some(isTout) && `Tout\u00a0×\u00a0${tout}`,
    rules.contracts.includes("sie") && `Sie\u00a0×\u00a0${sie}`,
  ];
  const rows = [
    [t.contracts.title, games(rules).join(", ")],
    [t.deck.title, t.deck.cards(rules.deck)],
    [t.house, extras({ ...rules, deck: 32 }).join(", ")],
    [t.allPass.title, t.allPass.names[rules.all_pass] + (rules.durchmarsch ? ", Durchmarsch" : "")],
    [t.tariffTitle, prices.filter(Boolean).join(", ")],
  ].filter(([, value]) => value);
  return (
    <dl class="rules-summary">
      {rows.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
