import { useState } from "preact/hooks";
import { texts } from "../../i18n/language";
import { contractName } from "../../i18n/words";
import { call, type Trouble } from "../../net/api";
import { useReply } from "../../net/useReply";
import { reviewAddress } from "../../review/open";
import { navigate, urlOf } from "../../router";
import { Amount, Currency } from "../../ui/Amount";
import { BotMark } from "../../ui/BotMark";
import { CardImage } from "../../ui/CardImage";
import { Icon } from "../../ui/Icon";
import { Pending } from "../../ui/Pending";
import type { Attempt, ComparedDeal, Seat, TournamentView } from "../../wire";
import { isSealed } from "../facts";
import { Alert, RoundChoice } from "../parts";
import "./online.css";

function gameOf({ contract }: Attempt, seat: number): string {
  if (!contract) return texts().result.allPassed;
  return contractName(contract) + (contract.declarer === seat ? ` (${texts().daily.declarer})` : "");
}

function Deal({ deal, number, onReview }: { deal: ComparedDeal; number: number; onReview: (of: Attempt) => void }) {
  const t = texts().online;
  const { own, others, mean, seat, hand } = deal;
  return (
    <details class="compared-deal" data-compared={number}>
      <summary>
        <i>{number}</i>
        <span>
          {gameOf(own, seat)}
          <small>
            {own.name} <Amount value={own.payout} /> · {t.others} <Amount value={Math.round(mean)} />
          </small>
        </span>
        <b data-lead={own.payout - mean}>
          <Amount value={own.payout - Math.round(mean)} />
        </b>
      </summary>
      <div class="compared-hand">
        {hand.map((card) => (
          <CardImage key={card} card={card} />
        ))}
      </div>
      {[own, ...[...others].sort((a, b) => b.payout - a.payout)].map((attempt) => (
        <button
          key={attempt.table}
          type="button"
          title={attempt.contract && texts().result.review}
          disabled={!attempt.contract}
          data-attempt={attempt.table}
          onClick={() => onReview(attempt)}
        >
          <span>
            {attempt.name} {attempt.bot && <BotMark />}
            <small>{gameOf(attempt, seat)}</small>
          </span>
          <b>
            <Amount value={attempt.payout} />
          </b>
          <Icon name="chart" />
        </button>
      ))}
    </details>
  );
}

interface Props {
  id: string;
  view: TournamentView;
  /** The reader's start number. */
  own?: number;
}

function Deals({ id, view, own, round, entrant }: Props & { round: number; entrant: number }) {
  const path = { tournament: id, round };
  const asked = useReply(() =>
    call("GET /api/tournaments/{tournament}/rounds/{round}/entrants/{entrant}", { path: { ...path, entrant } }),
  );
  const [trouble, setTrouble] = useState<Trouble>();
  if (!asked.body) return <Pending asked={asked} />;

  async function review(deal: number, seat: Seat, table: number, his: boolean) {
    // This tab must stay to take him to his next table. A browser allows a new one only at the tap.
    const tab = view.final ? null : window.open();
    const played = await call("GET /api/tournaments/{tournament}/rounds/{round}/tables/{table}/deals/{deal}", {
      path: { ...path, table, deal },
    });
    const reply = played.trouble
      ? played
      : await reviewAddress(played.body.game, his ? { own: seat } : { watched: seat });
    setTrouble(reply.trouble);
    if (reply.trouble) tab?.close();
    else if (tab) tab.location.replace(urlOf(reply.body));
    else navigate(reply.body);
  }

  return (
    <>
      <div>
        {asked.body.deals.map((deal, index) => (
          <Deal
            key={index}
            deal={deal}
            number={index + 1}
            onReview={(of) => review(index + 1, deal.seat as Seat, of.table, of === deal.own && entrant === own)}
          />
        ))}
      </div>
      {trouble && <Alert>{texts().net.trouble[trouble]}</Alert>}
      <p class="choice-note">{texts().online.comparisonAdvice}</p>
    </>
  );
}

/** One player's duplicate deals, each beside what the others made of the same cards. */
export function Comparison({ id, view, own }: Props) {
  const t = texts().online;
  const [pickedRound, pickRound] = useState<number>();
  const [picked, pick] = useState<number>();
  const over = view.drawn.filter((round) => !isSealed(view, round));
  const round = pickedRound ?? over.length;
  const players = view.ranking.filter(({ rounds }) => rounds[round - 1]?.table);
  const shown = players.find(({ number }) => number === (picked ?? own)) ?? players[0];
  if (!shown) return <p class="sheet-note">{t.sealed}</p>;
  return (
    <Currency.Provider value={view.rules.currency}>
      <RoundChoice view={{ ...view, drawn: over }} value={round} onChange={pickRound} />
      <label class="tournament-field">
        {t.whoseDeals}
        <select class="sheet-input" value={shown.number} onChange={(event) => pick(Number(event.currentTarget.value))}>
          {players.map(({ number, name, bot }) => (
            <option key={number} value={number}>
              {bot ? `${name} (${texts().friends.bot})` : name}
            </option>
          ))}
        </select>
      </label>
      <Deals key={`${round} ${shown.number}`} id={id} view={view} own={own} round={round} entrant={shown.number} />
    </Currency.Provider>
  );
}
