import { Fragment } from "preact";
import { texts } from "../../i18n/language";
import type { Card, RulesDetails } from "../../wire";
import { factsOf } from "../facts";
import { Cards, Prose } from "../parts";

/** A chapter for each house rule in force. */
export function HouseRules({ details, heading: Heading }: { details: RulesDetails; heading: "h2" | "h3" }) {
  const { rules } = details;
  const facts = factsOf(details);
  const t = texts().houseRules(facts);
  const all: [Exclude<keyof typeof t, "intro" | "perCard">, boolean, Card[]][] = [
    ["short", facts.short, ["E8", "G8", "H8", "S8", "E7", "G7", "H7", "S7"]],
    [
      "hochzeit",
      facts.has("hochzeit"),
      (["HK", "EA", "EZ", "E9", "GA", "G8", "SK", "S7"] as Card[]).filter(facts.inDeck),
    ],
    ["bettel", facts.has("bettel"), details.games.find(({ traits }) => traits.kind === "bettel")?.side_suit ?? []],
    ["wenz", facts.inAnyForm("wenz"), ["EU", "GU", "HU", "SU"]],
    ["farbwenz", facts.inAnyForm("farbwenz"), ["EU", "GU", "HU", "SU", "GA", "GZ", "GK", "GO"]],
    ["geier", facts.inAnyForm("geier"), ["EO", "GO", "HO", "SO"]],
    ["farbgeier", facts.inAnyForm("farbgeier"), ["EO", "GO", "HO", "SO", "GA", "GZ", "GK", "GU"]],
    ["laufende", rules.laufende, ["EO", "GO", "HO", "EU"]],
    ["knocking", rules.knocking, facts.short ? ["EO", "HO", "GU"] : ["EO", "HO", "GU", "HA"]],
    ["kontra", rules.kontra, ["EO", "GO", "EU", "GU"]],
    ["ramsch", facts.ramsch, ["EA", "EZ", "EK", "SZ"]],
    ["muss", facts.muss, ["EO", "EA", "GA", "SA"]],
    ["kreuz", facts.kreuz, ["EO", "GO", "HO", "SO"]],
    ["stock", facts.stock, ["EA", "GA", "SA"]],
  ];
  const inForce = all.filter(([, applies]) => applies);
  return (
    <>
      {inForce.length > 0 && <p class="rules-lead rules-house">{t.intro}</p>}
      {inForce.map(([key, , cards]) => (
        <Fragment key={key}>
          <Heading>{t[key].title}</Heading>
          <Prose text={t[key].text} />
          <Cards cards={cards} caption={t[key].example} />
        </Fragment>
      ))}
    </>
  );
}
