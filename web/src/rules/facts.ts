import { bidName } from "../choosing/names";
import { contractName, type Rank } from "../i18n/words";
import { money } from "../ui/Amount";
import type { Bid, Card, GameDetails, Kind, Price, RulesDetails } from "../wire";

/** A paragraph, or false where it does not hold under the rules shown. */
export type Line = string | false;

export const totalOf = (price?: Price) => price?.at(-1)?.total ?? 0;

export const cardPoints: [Rank, number][] = [
  ["A", 11],
  ["Z", 10],
  ["K", 4],
  ["O", 3],
  ["U", 2],
  ["9", 0],
  ["8", 0],
  ["7", 0],
];

/** "3–8": the lengths of run that are paid. */
export function runOf({ traits: { laufende } }: GameDetails): string | undefined {
  return laufende && [...new Set([laufende[0], laufende.at(-1)])].join("–");
}

/** "Rufspiel, Hochzeit: 3–14; Solo: 3–8" */
function runsOf(games: GameDetails[]): string {
  const names = (run?: string) =>
    games.filter((game) => runOf(game) === run).map(({ traits }) => contractName({ kind: traits.kind }));
  return (
    [...new Set(games.map(runOf))].flatMap((run) => (run ? `${names(run).join(", ")}: ${run}` : [])).join("; ") || "–"
  );
}

/** What the wording of the rules depends on. */
export function factsOf({ rules, prices, solo_needs_its_suit, games, ante, usual, muss }: RulesDetails) {
  const { plain } = money(rules.currency);
  const priceOf = (kind: Kind) => plain(totalOf(prices.find((line) => line.kind === kind)?.plain));
  const has = (bid: Bid) => rules.contracts.includes(bid);
  const inAnyForm = (kind: Kind) => prices.some((line) => line.kind === kind);
  const touts = prices
    .filter(({ tout }) => tout)
    .map(({ call }) => bidName(call))
    .join(", ");
  const solos = prices.filter(({ declarers, schneider }) => declarers === 1 && schneider);
  const alone = solos.find(({ call }) => call === "solo") ?? solos[0];
  return {
    money: plain,
    priceOf,
    extra: plain(rules.tariff.extra),
    ante: plain(ante),
    usual,
    inDeck: (card: Card | Rank) => rules.deck === 32 || !/[78]$/.test(card),
    tout: rules.tariff.tout,
    has,
    inAnyForm,
    touts,
    onlySoloTout: touts === bidName("solo-tout") && has("solo"),
    short: rules.deck === 24,
    otherTrumps: (["wenz", "farbwenz", "geier", "farbgeier"] as const).some(inAnyForm),
    alone: games.some(({ traits }) => traits.declarers === 1 && traits.points),
    soloSchneider: alone !== undefined,
    flatSolos: rules.solo_schneider === false,
    herzSoloRanks: !!rules.ranking?.includes("herz-solo"),
    laufende: rules.laufende,
    runs: runsOf(games),
    threeRun: games.some(({ traits }) => traits.laufende?.includes(3)),
    sieRun: prices.find(({ kind }) => kind === "sie")?.plain.find(({ item }) => item === "laufende")?.count ?? 0,
    kreuz: rules.all_pass === "kreuz",
    kreuzNeeds: games.find(({ traits }) => traits.kind === "kreuz")?.needs ?? usual,
    kreuzByOber: rules.kreuz === "eichel-ober",
    mussNeeds: muss,
    mussWinsTie: muss.win < usual.win,
    tieByTrump: rules.ramsch_tie === "highest-trump",
    stock: rules.all_pass === "stock",
    soloNeedsItsSuit: solo_needs_its_suit,
    runWithTwo: rules.run_away === 2,
    ramsch: rules.all_pass === "ramsch",
    muss: rules.all_pass === "muss",
    durchmarsch: rules.durchmarsch,
    knocking: rules.knocking,
    kontra: rules.kontra,
    exampleGame: alone ? bidName(alone.call) : "",
    withSchneider: plain(totalOf(alone?.schneider)),
    schneiderPayout: plain(alone?.schneider_payout ?? 0),
    ramschPrice: priceOf("ramsch"),
  };
}

export type Facts = ReturnType<typeof factsOf>;
