import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Act } from "../net/connection";
import type { View } from "../wire";

/** As many as the ledger runs at once. */
const maxBocks = 4;

/** The host's way to start a Bock. It cannot be taken back, so it asks first. */
export function StartBock({ view, act }: { view: View; act: Act }) {
  const t = texts().evening;
  const [asking, setAsking] = useState(false);
  const bocks = view.evening.bocks ?? [];
  function start() {
    setAsking(false);
    void act({ bock: true });
  }
  return (
    <>
      {bocks.length < maxBocks && (
        <button type="button" class="button" data-start-bock aria-expanded={asking} onClick={() => setAsking(!asking)}>
          {asking ? t.noBock : t.startBock}
        </button>
      )}
      {bocks.length > 0 && <p data-bocks>{texts().sheetPage.bocks(bocks.join(" + "))}</p>}
      {asking && (
        <>
          <p role="alert">{t.bockDoubles(view.players.length + (view.out?.length ?? 0))}</p>
          <button type="button" class="button primary" data-confirm-bock onClick={start}>
            {t.double}
          </button>
        </>
      )}
    </>
  );
}
