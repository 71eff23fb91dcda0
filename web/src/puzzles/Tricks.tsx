import { texts } from "../i18n/language";
import { contractName, playerName } from "../i18n/words";
import { who } from "../table/narration";
import { seatAfter, seats } from "../table/steps";
import { CardImage } from "../ui/CardImage";
import type { View } from "../wire";

/** All finished tricks, with a column for each player. */
export function Tricks({ view }: { view: View }) {
  const t = texts().puzzles;
  const { contract } = view.game;
  const { tricks } = view.state;
  const columns = seats.map((places) => seatAfter(view.seat ?? 0, places));
  return (
    <>
      {contract && (
        <p>
          {contract.declarer !== undefined && `${texts().table.declares(who(view, contract.declarer))}: `}
          <b>{contractName(contract)}</b>
        </p>
      )}
      <p class="puzzle-legend">{tricks?.length ? t.tricksAdvice : t.noTricks}</p>
      {!!tricks?.length && (
        <table class="puzzle-tricks">
          <thead>
            <tr>
              {columns.map((seat) => (
                <th key={seat} scope="col">
                  {playerName(view.players[seat])}
                </th>
              ))}
              <th scope="col">{t.points}</th>
            </tr>
          </thead>
          <tbody>
            {tricks.map(({ leader, cards, winner, points }, i) => (
              <tr key={i}>
                {columns.map((seat) => (
                  <td key={seat} class={seat === winner ? "wins" : undefined}>
                    {seat === leader && <span class="leads" role="img" aria-label={t.leads} />}
                    <CardImage card={cards[(seat - leader) & 3]} />
                    {seat === winner && <span class="visually-hidden">{t.takes}</span>}
                  </td>
                ))}
                <td>{points}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </>
  );
}
