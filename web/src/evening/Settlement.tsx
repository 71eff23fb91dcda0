import type { Act } from "../net/connection";
import type { View } from "../protocol";
import { Debts, Standings } from "./Balance";
import { SheetButton } from "./SheetButton";
import { eveningTexts } from "./texts";
import { WithSheet } from "./WithSheet";

interface Props {
  table: string;
  view: View;
  act: Act;
}

/** The end of an evening: its totals, who owes whom, and the way to the next one. */
export function Settlement({ table, view, act }: Props) {
  const t = eveningTexts();
  const own = view.you?.name;
  if (!view.evening.ended) return null;
  return (
    <div class="settlement" data-settlement>
      <h2>{t.over}</h2>
      <WithSheet table={table} view={view}>
        {({ evenings }) => {
          const balance = evenings.find(({ number }) => number === view.evening.number) ?? { totals: {}, payments: [] };
          return (
            <div class="settlement-accounts">
              <Standings balance={balance} own={own} />
              <Debts balance={balance} own={own} />
            </div>
          );
        }}
      </WithSheet>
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
