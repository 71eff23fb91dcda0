import { chairsOf, ownChair } from "../friends/people";
import { texts } from "../i18n/language";
import { playerName } from "../i18n/words";
import { Amount, type Money, useMoney } from "../ui/Amount";
import { BotMark } from "../ui/BotMark";
import { CardImage } from "../ui/CardImage";
import type { PriceItem, Result, View } from "../wire";

function change({ item, amount, factor }: PriceItem, money: Money): string {
  if (factor !== undefined) return `× ${factor}`;
  return `${item === "base" ? "" : "+ "}${money.plain(amount ?? 0)}`;
}

function itemName({ item, count = 1 }: PriceItem): string {
  const t = texts().result;
  if (count < 2) return t.items[item];
  if (item === "jungfrau") return t.jungfrauen(count);
  return `${count}${item === "laufende" ? "" : " ×"} ${t.items[item]}`;
}

interface PriceProps {
  result: Pick<Result, "price" | "laufende" | "stock">;
  /** How many played the game. */
  declarers: number;
  /** Who held the Laufende, where neither side declared. */
  holders?: string;
}

/** The price of the game, item by item. */
export function Price({ result: { price, laufende, stock }, declarers, holders }: PriceProps) {
  const money = useMoney();
  const t = texts().result;
  const value = price.at(-1)?.total;
  if (value === undefined) return null;
  return (
    <div>
      <table class="ledger" aria-label={t.price} data-price>
        <tbody>
          {price.map((line) => (
            <tr key={line.item}>
              <th scope="row">
                {itemName(line)}
                {line.item === "laufende" && laufende && (
                  <small> {holders ?? (laufende.declarers ? t.run.declarers : t.run.defence)}</small>
                )}
                {line.item === "laufende" && (
                  <span class="result-run">
                    {laufende?.cards.map((card) => (
                      <CardImage key={card} card={card} />
                    ))}
                  </span>
                )}
              </th>
              <td>{change(line, money)}</td>
            </tr>
          ))}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">{t.value}</th>
            <td>{money.plain(value)}</td>
          </tr>
        </tfoot>
      </table>
      {declarers === 1 && <p class="result-note">{t.threefold(money.plain(value), money.plain(3 * value))}</p>}
      {!!stock && (
        <p class="result-note">{(stock < 0 ? t.stockWon : t.stockLost)(money.plain(Math.abs(stock) / declarers))}</p>
      )}
    </div>
  );
}

/** Payouts and running scores. Rows go by chair, so that a name keeps its row from deal to deal. */
export function Scores({ view, result }: { view: View; result: Result }) {
  const t = texts().result;
  const money = useMoney();
  const rows = chairsOf(view).map((player) => ({
    ...player,
    own: player === ownChair(view),
    payout: result.payout[view.players.indexOf(player)],
  }));
  return (
    <table class={view.out ? "ledger crowded" : "ledger"} data-scores>
      <thead>
        <tr>
          <th scope="col">{t.player}</th>
          <th scope="col">{t.payout}</th>
          <th scope="col">{t.total}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.chair} class={row.own ? "own" : undefined}>
            <th scope="row">
              <span class="ledger-name">
                <span>{playerName(row)}</span>
                {row.bot && <BotMark />}
              </span>
            </th>
            <td>
              {row.payout === undefined ? <small>{texts().friends.satOut}</small> : <Amount value={row.payout} />}
            </td>
            <td>{money.signed(row.total)}</td>
          </tr>
        ))}
        {result.stock || view.game.stock ? (
          <tr>
            <th scope="row">{t.stock}</th>
            <td>
              <Amount value={result.stock ?? 0} />
            </td>
            <td>{money.plain((view.game.stock ?? 0) + (result.stock ?? 0))}</td>
          </tr>
        ) : null}
      </tbody>
    </table>
  );
}
