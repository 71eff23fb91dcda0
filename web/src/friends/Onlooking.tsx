import { texts } from "../i18n/language";
import type { Visit } from "./visit";
import "./friends.css";

/** Tells someone without a seat where he stands, and offers one if there is room. */
export function Onlooking({ visit: { view, act, askForSeat } }: { visit: Visit }) {
  const t = texts().friends;
  const status = view.you?.status ?? "watching";
  const { has_room } = view.evening;
  return (
    <div class="onlooking" data-status={status}>
      <p>{status === "watching" ? `${t.watching} ${has_room ? "" : texts().net.trouble.full}` : t.queued}</p>
      {status === "watching" && has_room && (
        <button
          type="button"
          class="button primary"
          data-sit
          onClick={() => (view.you ? act({ sit: true }) : askForSeat())}
        >
          {t.sit}
        </button>
      )}
    </div>
  );
}
