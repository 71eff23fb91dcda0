import { Chairs, Terms } from "../friends/Chairs";
import { Onlooking } from "../friends/Onlooking";
import type { Visit } from "../friends/visit";
import { texts } from "../i18n/language";
import { useSecondsLeft } from "../table/Presence";

/** An open table before its first deal. */
export function Waiting({ visit }: { visit: Visit }) {
  const { view } = visit;
  const left = useSecondsLeft(view.public?.starts_at, view.now);
  return (
    <>
      <div class="friends-stack">
        <Chairs view={view} />
        {view.you?.status !== "seated" && <Onlooking visit={visit} />}
        {left !== undefined && (
          <p class="friends-warning" role="timer">
            {texts().strangers.startsIn(left)}
          </p>
        )}
      </div>
      <div class="friends-stack">
        <Terms view={view} />
      </div>
    </>
  );
}
