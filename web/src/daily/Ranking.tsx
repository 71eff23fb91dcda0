import { texts } from "../i18n/language";
import { Amount, signed } from "../ui/Amount";
import type { Standings } from "../wire";

/** The day's best players, and this one wherever he stands. */
export function Ranking({ standings: { own, players = 0, ranking = [] } }: { standings: Standings }) {
  const t = texts().daily;
  const rank = ranking.find(({ you }) => you)?.rank ?? players;
  return (
    <>
      <h3>{players > 1 ? t.place(rank, players) : t.first}</h3>
      <table class="daily-table daily-ranking" data-ranking>
        <thead>
          <tr>
            <th scope="col">{t.rank}</th>
            <th scope="col">{t.player}</th>
            {own.map((_, deal) => (
              <th key={deal} scope="col">
                <span class="visually-hidden">{t.deal} </span>
                {deal + 1}
              </th>
            ))}
            <th scope="col">{t.total}</th>
          </tr>
        </thead>
        <tbody>
          {ranking.map(({ rank, name, payouts, total, you }, i) => (
            <tr key={i} aria-current={you}>
              <td>{rank}</td>
              <th scope="row" title={name}>
                {name}
              </th>
              {payouts.map((payout, deal) => (
                <td key={deal}>
                  <small>{signed(payout)}</small>
                </td>
              ))}
              <td>
                <b>
                  <Amount value={total} />
                </b>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
