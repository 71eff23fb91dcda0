import { texts } from "../i18n/language";
import { hasColumn, type Visit } from "./visit";
import "./friends.css";

/** Tells someone without a seat where he stands, and offers one if there is room. */
export function Onlooking({ visit: { view, act, askForSeat } }: { visit: Visit }) {
  const t = texts().friends;
  const status = view.you?.status ?? "watching";
  const { has_room } = view.evening;
  const name = view.you?.name ?? "";
  const watching = `${view.you?.freed ? t.freed : t.watching} ${has_room ? "" : texts().net.trouble.full}`;
  const words = { seated: t.queued, queued: t.queued, watching, asking: t.asking(name), refused: t.refused(name) };
  // A stranger may be one of those who sit, so a full table does not stop him.
  const maySit = hasColumn(view) ? status === "watching" && has_room : status !== "asking" && !view.daily;
  return (
    <div class="onlooking" data-status={status}>
      <p>{words[status]}</p>
      {maySit && (
        <button
          type="button"
          class="button primary"
          data-sit
          onClick={() => (hasColumn(view) ? act({ sit: true }) : askForSeat())}
        >
          {t.sit}
        </button>
      )}
    </div>
  );
}
