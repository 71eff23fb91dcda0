import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import type { Trouble } from "../net/api";
import { reviewAddress } from "../review/open";
import { navigate } from "../router";
import { seats } from "../table/steps";
import { Amount } from "../ui/Amount";
import type { DailyOutcome, Game, Seat, Standings } from "../wire";

/** The player is forehand in the first deal, and the deal then passes to his left. */
function seatIn(deal: number): Seat {
  return (-deal & 3) as Seat;
}

function totalOf(outcomes: DailyOutcome[]): number {
  return outcomes.reduce((sum, { payout }) => sum + payout, 0);
}

function Outcome({ outcome: { payout, contract }, deal }: { outcome: DailyOutcome; deal: number }) {
  return (
    <>
      <b>
        <Amount value={payout} />
      </b>
      <small>
        {contractName(contract)}
        {contract.declarer === seatIn(deal) && ` (${texts().daily.declarer})`}
      </small>
    </>
  );
}

/** The player's deals beside the expert's, each of which opens as a review. */
export function Comparison({ standings: { own, expert, ranking } }: { standings: Standings }) {
  const t = texts().daily;
  const [trouble, setTrouble] = useState<Trouble>();
  const lead = totalOf(own) - totalOf(expert);

  async function review(game: Game, deal: number) {
    const names = seats.map((seat) => (seat === seatIn(deal) ? t.expert : ""));
    const reply = await reviewAddress({ ...game, names }, { watched: seatIn(deal) });
    if (reply.trouble) setTrouble(reply.trouble);
    else navigate(reply.body);
  }

  return (
    <>
      {ranking && <p class="daily-verdict">{lead > 0 ? t.ahead(lead) : lead < 0 ? t.behind(-lead) : t.level}</p>}
      <table class="daily-table daily-comparison">
        <thead>
          <tr>
            <th scope="col">{t.deal}</th>
            <th scope="col">{texts().words.you}</th>
            <th scope="col">{t.expert}</th>
          </tr>
        </thead>
        <tbody>
          {own.map((outcome, deal) => {
            const experts = expert[deal];
            const game = experts?.game;
            return (
              <tr key={deal}>
                <th scope="row">{deal + 1}</th>
                <td>
                  <Outcome outcome={outcome} deal={deal} />
                </td>
                <td>
                  {game && (
                    <button type="button" title={t.watch} data-watch-expert onClick={() => review(game, deal)}>
                      <Outcome outcome={experts} deal={deal} />
                    </button>
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t.total}</th>
            {[own, expert].map((outcomes, i) => (
              <td key={i} data-sum={totalOf(outcomes)}>
                <b>
                  <Amount value={totalOf(outcomes)} />
                </b>
              </td>
            ))}
          </tr>
        </tfoot>
      </table>
      <p class="daily-note" role="status">
        {trouble ? texts().net.trouble[trouble] : t.watchAdvice}
      </p>
    </>
  );
}
