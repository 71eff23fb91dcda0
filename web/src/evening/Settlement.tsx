import { texts } from "../i18n/language";
import type { Act } from "../net/connection";
import { useReply } from "../net/useReply";
import type { View } from "../protocol";
import { fetchSheet } from "../sheet/api";
import { Debts, Standings } from "../sheet/Balance";
import { spelling } from "../sheet/names";
import { Pending } from "../ui/Pending";
import { SheetButton } from "./SheetButton";
import "./evening.css";

interface Props {
  table: string;
  view: View;
  act: Act;
}

function Accounts({ table, view }: Omit<Props, "act">) {
  const asked = useReply(() => fetchSheet(table));
  if (!asked.body) return <Pending asked={asked} />;
  const own = spelling(asked.body, view.you?.name);
  const balance = asked.body.evenings.find(({ online }) => online === view.evening.number) ?? {
    totals: {},
    payments: [],
  };
  return (
    <div class="settlement-accounts">
      <Standings balance={balance} own={own} />
      <Debts balance={balance} own={own} />
    </div>
  );
}

/** The end of an evening: its totals, who owes whom, and the way to the next one. */
export function Settlement({ table, view, act }: Props) {
  const t = texts().evening;
  if (!view.evening.ended) return null;
  return (
    <div class="settlement" data-settlement>
      <h2>{t.over}</h2>
      <Accounts key={view.evening.number} table={table} view={view} />
      <div class="settlement-actions">
        <SheetButton table={table} view={view} />
        {view.you && (
          <button type="button" class="button primary" data-new-evening onClick={() => act({ new_evening: true })}>
            {t.newEvening}
          </button>
        )}
      </div>
    </div>
  );
}
