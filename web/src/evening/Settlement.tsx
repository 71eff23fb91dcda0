import { hasColumn, type Visit } from "../friends/visit";
import { EveningsMistakes } from "../games/Sitting";
import { texts } from "../i18n/language";
import { Debts, Standings } from "../sheet/Balance";
import { peopleAt } from "../table/narration";
import { money } from "../ui/Amount";
import type { View } from "../wire";
import { SheetButton } from "./SheetButton";
import "./evening.css";

/** Someone who plays on against bots after a night owes nobody anything, so a notice does for his settlement. */
export function settlesByNotice({ settlement, evening, seat, you }: View): boolean {
  if (!settlement?.lapsed || evening.ended || seat === null) return false;
  return Object.keys(settlement.totals).every((name) => name === you?.name || settlement.bots.includes(name));
}

export function SettlementNotice({ visit: { view, act } }: { visit: Visit }) {
  const t = texts().evening;
  const { settlement, you } = view;
  if (!settlement || !you) return null;
  const { signed, plain } = money(settlement.currency);
  return (
    <div class="notice" data-new-evening-notice>
      <p>
        {t.begunAnew(signed(settlement.totals[you.name] ?? 0))}{" "}
        {!!settlement.stock && t.lastStock(plain(settlement.stock))} {settlement.unfinished && t.unfinished}
      </p>
      <button type="button" class="button" data-close-settlement onClick={() => act({ close_settlement: true })}>
        {texts().words.close}
      </button>
    </div>
  );
}

/** The end of an evening: its totals, who owes whom, and the way to the next one. */
export function Settlement({ visit: { table, view, act, askForSeat } }: { visit: Visit }) {
  const t = texts().evening;
  const { settlement, evening, you } = view;
  if (!settlement) return null;
  const maySit = evening.ended || (you?.status === "watching" && evening.has_room);
  const why = [settlement.lapsed && t.lapsed, settlement.unfinished && t.unfinished].filter(Boolean).join(" ");
  const own = hasColumn(view) ? you?.name : undefined;
  return (
    <div class="settlement" data-settlement>
      <h2>{evening.ended && !settlement.lapsed ? t.over : t.lastEvening}</h2>
      {why && <p class="settlement-why">{why}</p>}
      <div class="settlement-accounts">
        <Standings balance={settlement} own={own} />
        <Debts balance={settlement} own={own} />
      </div>
      <div class="settlement-actions">
        {evening.ended ? (
          <SheetButton table={table} view={view} />
        ) : (
          <button type="button" class="button" data-close-settlement onClick={() => act({ close_settlement: true })}>
            {texts().words.close}
          </button>
        )}
        {maySit && (
          <button
            type="button"
            class="button primary"
            data-new-evening
            onClick={() => (hasColumn(view) ? act({ new_evening: true }) : askForSeat())}
          >
            {evening.ended ? t.newEvening : t.joinEvening}
          </button>
        )}
      </div>
      {own !== undefined && (
        <EveningsMistakes
          round={table}
          evening={evening.ended ? evening.number : evening.number - 1}
          apart={peopleAt(view) > 1}
        />
      )}
    </div>
  );
}
