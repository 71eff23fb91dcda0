import { texts } from "../i18n/language";
import { Link } from "../router";
import type { View, You } from "../wire";
import { hasColumn, type Visit } from "./visit";
import "./friends.css";

export function standing(you?: You): string {
  const t = texts().friends;
  switch (you?.status) {
    case "seated":
      return t.youSitOut;
    case "queued":
      return t.queued;
    case "asking":
      return you.wants_chair ? t.askingForChair : t.asking(you.name);
    case "refused":
      return you.wants_chair ? t.noChair : t.refused(you.name);
    default:
      return you?.freed ? t.freed : t.watching;
  }
}

/** An open table gives its seats out in one place. */
function Unseated({ view }: { view: View }) {
  const t = texts().strangers;
  const removed = view.public?.removed;
  return (
    <div class="onlooking" data-status={removed ? "removed" : "watching"}>
      <p role="status">{removed ? t.refusals.removed : view.you?.freed ? t.absent : texts().friends.watching}</p>
      {!removed && (
        <Link href="/open" class="button primary">
          {t.title}
        </Link>
      )}
    </div>
  );
}

/** Tells someone without a seat where he stands, and offers one if there is room or can be. */
export function Onlooking({ visit: { view, act, askForSeat } }: { visit: Visit }) {
  const t = texts().friends;
  const status = view.you?.status ?? "watching";
  if (view.public && status === "watching") return <Unseated view={view} />;
  const { has_room, may_ask_for_chair } = view.evening;
  // A stranger may be one of those who sit, so a full table does not stop him.
  const maySit = hasColumn(view)
    ? status === "watching" && (has_room || may_ask_for_chair)
    : status !== "asking" && !view.daily && !view.tournament;
  return (
    <div class="onlooking" data-status={status}>
      <p>
        {standing(view.you)} {status === "watching" && !has_room && texts().net.trouble.full}
      </p>
      {maySit && (
        <button
          type="button"
          class="button primary"
          data-sit
          onClick={() => (hasColumn(view) ? act(has_room ? { sit: true } : { ask_for_chair: true }) : askForSeat())}
        >
          {may_ask_for_chair ? t.askForChair : t.sit}
        </button>
      )}
    </div>
  );
}
