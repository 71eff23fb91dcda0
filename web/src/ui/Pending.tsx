import { texts } from "../i18n/language";
import type { Asked } from "../net/useReply";
import "./page.css";

/** Stands in for a reply that has not come: says that it is awaited, or why it failed. */
export function Pending({ asked: { trouble, retry }, label }: { asked: Asked<unknown>; label?: string }) {
  const t = texts().ui;
  return (
    <div class="pending">
      <p role="status">{trouble ? texts().net.trouble[trouble] : (label ?? t.loading)}</p>
      {trouble && trouble !== "fault" && (
        <button type="button" class="button" onClick={retry}>
          {t.retry}
        </button>
      )}
    </div>
  );
}
