import { render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { bidName } from "../choosing/names";
import { texts } from "../i18n/language";
import { contractName, type Rank, suitName } from "../i18n/words";
import { CardImage } from "../ui/CardImage";
import type { Card, GameDetails, RulesDetails } from "../wire";
import { cardPoints, factsOf, runOf, totalOf } from "./facts";
import { List, Prose } from "./parts";
import "./crib.css";

const rankOf = (card: Card) => card[1] as Rank;

function ranks(cards: Card[]): string {
  return cards.map((card) => (/\d/.test(rankOf(card)) ? rankOf(card) : texts().words.ranks[rankOf(card)])).join(", ");
}

/** "Ober, Unter, Herz": the ranks that are trumps in every suit, and then the trump suit. */
function trumpsOf({ trumps, chosen }: GameDetails, suit: string): string {
  const top = trumps.filter((card) => card[0] === "E");
  const hasSuit = trumps.length > top.length * 4;
  return [ranks(top), hasSuit && (chosen ? suit : suitName("H"))].filter(Boolean).join(", ") || "–";
}

/** One printed page that is enough to play by at a real table. */
function Crib({ details, name }: { details: RulesDetails; name?: string }) {
  const { rules, prices, games } = details;
  const facts = factsOf(details);
  const t = texts().crib(facts);
  const trumps = games.find((game) => game.trumps.length > 0);
  const columns = [t.contract, t.trumps, t.order, t.price, facts.touts && "Tout", rules.laufende && "Laufende"];
  const rows = games.flatMap((game) => {
    const lines = prices.filter(({ kind }) => kind === game.traits.kind);
    return [...new Set(lines.map(({ call }) => call.replace("-tout", "")))].map((call) => {
      const [plain, tout] = [call, `${call}-tout`].map((one) => lines.find((line) => line.call === one));
      return { game, plain, tout, line: plain ?? tout };
    });
  });
  const place = ({ line }: (typeof rows)[number]) => (line ? prices.indexOf(line) : 0);
  rows.sort((a, b) => place(a) - place(b));
  return (
    <>
      <h1>Schafkopf{name && ` · ${name}`}</h1>
      <Prose text={t.deck} />
      <h2>{t.points}</h2>
      <p>
        {cardPoints
          .filter(([rank]) => facts.inDeck(rank))
          .map(([rank, points]) => `${texts().words.ranks[rank]}\u00a0${points}`)
          .join(" · ")}
      </p>
      {trumps && (
        <>
          <h2>{t.trumpsOf(contractName({ kind: trumps.traits.kind, suit: trumps.chosen ? "H" : undefined }))}</h2>
          <div class="crib-cards">
            {trumps.trumps.map((card) => (
              <CardImage key={card} card={card} />
            ))}
          </div>
        </>
      )}
      <h2>{t.contracts}</h2>
      <table>
        <thead>
          <tr>{columns.map((column) => column && <th key={column}>{column}</th>)}</tr>
        </thead>
        <tbody>
          {rows.map(({ game, plain, tout, line }) => (
            <tr key={line?.call}>
              <th>{line && bidName(line.call)}</th>
              {game.traits.may_lose ? (
                <>
                  <td>
                    {game.chosen && line?.call.startsWith("herz")
                      ? trumpsOf(game, suitName("H"))
                      : trumpsOf(game, t.chosenSuit)}
                  </td>
                  <td>{ranks(game.side_suit)}</td>
                </>
              ) : (
                <td colSpan={2}>{t.sie}</td>
              )}
              <td>{plain ? facts.money(totalOf(plain.plain)) : "–"}</td>
              {facts.touts && <td>{tout ? facts.money(totalOf(tout.plain)) : "–"}</td>}
              {rules.laufende && <td>{runOf(game) ?? "–"}</td>}
            </tr>
          ))}
        </tbody>
      </table>
      <div class="crib-notes">
        <section>
          <h2>{t.playing}</h2>
          <List items={t.play} />
        </section>
        <section>
          <h2>{t.paying}</h2>
          <List items={t.pay} />
        </section>
      </div>
    </>
  );
}

/** From the first click until it leaves the screen, the crib is all that the page prints. */
export function PrintCrib(props: { details: RulesDetails; name?: string }) {
  const paper = useMemo(() => Object.assign(document.createElement("div"), { className: "crib" }), []);
  useEffect(
    () => () => {
      render(null, paper);
      paper.remove();
    },
    [],
  );
  async function printCrib() {
    render(<Crib {...props} />, document.body.appendChild(paper));
    await Promise.allSettled([...paper.querySelectorAll("img")].map((image) => image.decode()));
    print();
  }
  return (
    <button type="button" class="button" data-crib onClick={printCrib}>
      {texts().crib(factsOf(props.details)).print}
    </button>
  );
}
