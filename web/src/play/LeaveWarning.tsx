import { useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { interceptLinks, navigate } from "../router";
import { Dialog } from "../ui/Dialog";

/** While a deal is running, every link within the page asks before it leaves the hand to a bot. */
export function LeaveWarning({ running }: { running: boolean }) {
  const t = texts().menu;
  const [target, setTarget] = useState<string>();
  useLayoutEffect(() => (running ? interceptLinks(setTarget) : undefined), [running]);
  if (target === undefined) return null;
  const stay = () => setTarget(undefined);
  return (
    <Dialog title={t.leaveDeal} onClose={stay}>
      <div class="settings" data-leave-warning>
        <p>{t.botPlaysOn}</p>
        <div class="leave-answers">
          <button type="button" class="button" data-leave-anyway onClick={() => navigate(target)}>
            {t.leaveAnyway}
          </button>
          <button
            type="button"
            class="button primary"
            data-stay
            onClick={(event) => event.currentTarget.closest("dialog")?.close()}
          >
            {t.stay}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
