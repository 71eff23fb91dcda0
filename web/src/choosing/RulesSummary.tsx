import { texts } from "../i18n/language";
import type { Bid, Rules } from "../wire";
import { bidName, isTout } from "./names";
import { allPrices } from "./tariff";
import "./choosing.css";

/** The games on offer, with one word for the Touts where there are several and each game alone has its own. */
function games({ contracts, ranking }: Rules): string[] {
  const touts = contracts.filter(isTout);
  const alone = contracts.filter((bid) => /solo|wenz|geier/.test(bid) && !isTout(bid));
  const paired = touts.length > 1 && touts.join() === alone.map((bid) => `${bid}-tout`).join();
  const ranked = ranking?.filter((bid) => contracts.includes(bid.replace("herz-", "") as Bid)) ?? [];
  return [...new Set([...ranked, ...contracts].map((bid) => (paired && isTout(bid) ? "Tout" : bidName(bid))))];
}

/** The rare options that are set and apply. */
function details(rules: Rules): string[] {
  const t = texts().choosing.rare;
  const { all_pass, kreuz, ramsch_tie, laufende, laufende_from, laufende_max } = rules;
  return [
    all_pass === "kreuz" && `${t.kreuz.name}: ${t.kreuz.values[kreuz ?? "forehand"]}`,
    all_pass === "muss" && rules.muss_wins_tie && t.mussWinsTie.name,
    all_pass === "ramsch" && ramsch_tie && `${t.ramschTie.name}: ${t.ramschTie.values[ramsch_tie]}`,
    laufende && laufende_from > 0 && `${t.laufendeFrom.name} ${laufende_from}`,
    laufende && laufende_max > 0 && `${t.laufendeMax.name} ${laufende_max}`,
    rules.solo_schneider === false && t.soloSchneider.off,
  ].filter((detail) => typeof detail === "string");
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
  const rows = [
    [t.contracts.title, games(rules).join(", ")],
    [t.deck.title, t.deck.cards(rules.deck)],
    [t.house, extras({ ...rules, deck: 32 }).join(", ")],
    [t.allPass.title, t.allPass.names[rules.all_pass] + (rules.durchmarsch ? ", Durchmarsch" : "")],
    [t.rare.title, details(rules).join("; ")],
    [t.tariffTitle, allPrices(rules).join(", ")],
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
