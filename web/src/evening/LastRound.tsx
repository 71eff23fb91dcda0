import { useState } from "preact/hooks";
import { chairsOf } from "../friends/people";
import { texts } from "../i18n/language";
import type { Act } from "../net/connection";
import type { View } from "../wire";
import { StartBock } from "./Bock";
import "./evening.css";

/** One line on how much of the last round is left, counting a deal that is being played. */
export function LastRoundNote({ view }: { view: View }) {
  const t = texts().evening;
  const { last_deal, ended } = view.evening;
  if (view.tournament && last_deal)
    return <span class="last-round">{texts().online.dealOf(view.tournament.round, view.deal, last_deal)}</span>;
  if (last_deal === undefined || ended) return null;
  const left = last_deal - view.deal + (view.state.phase === "over" || view.state.phase === "redeal" ? 0 : 1);
  return (
    <span class="last-round" data-last-round>
      {view.deal >= last_deal ? t.lastDeal : t.toGo(left)}
    </span>
  );
}

/** The host's ways to double the evening and to bring it to its end. Ending it cannot be undone, so that asks first. */
export function EveningControls({ view, act }: { view: View; act: Act }) {
  const t = texts().evening;
  const [asking, setAsking] = useState(false);
  if (!view.you?.host || view.evening.ended || view.state.phase === "waiting") return null;
  const mayEnd = view.state.phase === "over";
  const called = view.evening.last_deal !== undefined;
  return (
    <div class="evening-controls">
      <StartBock view={view} act={act} />
      <button type="button" class="button" data-call-last-round onClick={() => act({ last_round: !called })}>
        {called ? t.cancelLastRound : t.callLastRound}
      </button>
      <p role="status">{called ? <LastRoundNote view={view} /> : t.dealsMore(chairsOf(view).length)}</p>
      {mayEnd && (
        <button type="button" class="button" data-end-evening aria-expanded={asking} onClick={() => setAsking(!asking)}>
          {asking ? t.playOn : t.end}
        </button>
      )}
      {mayEnd && asking && (
        <>
          <p role="alert">{t.reallyEnd}</p>
          <button type="button" class="button primary" data-settle onClick={() => act({ end_evening: true })}>
            {t.endNow}
          </button>
        </>
      )}
    </div>
  );
}
