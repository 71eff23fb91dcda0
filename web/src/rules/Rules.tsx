import { RulesSummary } from "../choosing/RulesSummary";
import { texts } from "../i18n/language";
import { suitName } from "../i18n/words";
import { describeRules } from "../net/api";
import { useReply } from "../net/useReply";
import { CardImage, SuitSign } from "../ui/CardImage";
import { Pending } from "../ui/Pending";
import type { Card, Rules as RuleSet, RulesDetails, Suit } from "../wire";
import { PrintCrib } from "./Crib";
import { cardPoints, factsOf } from "./facts";
import { HouseRules } from "./house/HouseRules";
import { Prices } from "./Prices";
import { Cards, Figure, List, Prose } from "./parts";
import "./rules.css";

const suits: Suit[] = ["E", "G", "H", "S"];
/** The selector after each sign asks for a letter, where a phone would draw an emoji. */
const frenchSigns = { E: "♣\ufe0e", G: "♠\ufe0e", H: "♥\ufe0e", S: "♦\ufe0e" };

interface Props {
  rules: RuleSet;
  /** The level that the chapters have where they are shown. */
  heading: "h2" | "h3";
  summary?: boolean;
  /** What the rules are called, for the crib's heading. */
  name?: string;
}

/** The game and its scoring under one rule set. */
export function Rules(props: Props) {
  return <Described key={JSON.stringify(props.rules)} {...props} />;
}

function Described(props: Props) {
  const asked = useReply(() => describeRules(props.rules));
  return asked.body ? <Chapters {...props} details={asked.body} /> : <Pending asked={asked} />;
}

export function Chapters({
  details,
  heading: Heading,
  summary,
  name,
}: Omit<Props, "rules"> & { details: RulesDetails }) {
  const facts = factsOf(details);
  const t = texts().rules(facts);
  const { inDeck } = facts;
  const games: Partial<Record<string, string>> = t.contracts.list;
  const ladder = new Set(details.prices.map(({ call, tout }) => (tout ? "tout" : call)));
  const herz: Card[] = ["HA", "HZ", "HK", "H9", "H8", "H7"];
  const runningAway: Card[] = facts.runWithTwo ? ["SA", "SK", "S9"] : ["SA", "SK", "S9", "S7"];
  return (
    <div class="rules">
      {summary && <RulesSummary rules={details.rules} />}
      <p class="rules-lead">{t.lead}</p>

      <Heading>{t.cards.title}</Heading>
      <Prose text={t.cards.text} />
      <div class="rules-suits">
        {suits.map((suit) => (
          <div key={suit}>
            <SuitSign suit={suit} decorative />
            <strong>{suitName(suit)}</strong>
            <small>{t.cards.suits[suit]}</small>
          </div>
        ))}
      </div>
      <Figure caption={t.cards.points}>
        {cardPoints
          .filter(([rank]) => inDeck(rank))
          .map(([rank, points]) => (
            <div key={rank}>
              <CardImage card={`G${rank}`} decorative />
              {texts().words.ranks[rank]} <b>{points}</b>
            </div>
          ))}
      </Figure>

      <Heading>{t.realCards.title}</Heading>
      <Prose text={t.realCards.text} />
      <div class="rules-suits">
        {suits.map((suit) => (
          <div key={suit}>
            <span class="rules-french" aria-hidden="true">
              {frenchSigns[suit]}
            </span>
            <small>{t.realCards.suits[suit]}</small>
            <strong>{suitName(suit)}</strong>
          </div>
        ))}
      </div>
      <Prose text={t.realCards.crib} />
      <PrintCrib details={details} name={name} />

      <Heading>{t.trumps.title}</Heading>
      <Prose text={t.trumps.text} />
      <Cards cards={["EO", "GO", "HO", "SO", "EU", "GU", "HU", "SU"]} caption={t.trumps.top} />
      <Cards cards={herz.filter(inDeck)} caption={t.trumps.herz} />

      <Heading>{t.deal.title}</Heading>
      <Prose text={t.deal.text} />

      <Heading>{t.contracts.title}</Heading>
      <Prose text={t.contracts.text} />
      <List items={[...ladder].map((call) => games[call] ?? false)} />
      {facts.has("rufspiel") && <Cards cards={["EA", "GA", "SA"]} caption={t.contracts.sauen} />}

      <Heading>{t.auction.title}</Heading>
      <Prose text={t.auction.text} />

      <Heading>{t.play.title}</Heading>
      <Prose text={t.play.text} />
      <Cards cards={["EU", "GU", "SK", "HO"]} raised="HO" caption={t.play.example} />

      {facts.has("rufspiel") && (
        <>
          <Heading>{t.sau.title}</Heading>
          <Prose text={t.sau.text} />
          <List items={t.sau.list} />
          {runningAway.every(inDeck) && (
            <Cards cards={runningAway} raised={runningAway.at(-1)} caption={t.sau.example} />
          )}
        </>
      )}

      <Heading>{t.result.title}</Heading>
      <Prose text={t.result.text} />
      <List items={t.result.list} />

      <Heading>{t.price.title}</Heading>
      <Prices details={details} />
      <Prose text={t.price.text} />

      <HouseRules details={details} heading={Heading} />
    </div>
  );
}
