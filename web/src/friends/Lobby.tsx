import type { ComponentChildren } from "preact";
import { Settlement } from "../evening";
import { texts } from "../i18n/language";
import { tableLink } from "../net/tickets";
import { Waiting } from "../public/Waiting";
import { Backdrop } from "../ui/Backdrop";
import { Chairs, Terms } from "./Chairs";
import { Onlooking } from "./Onlooking";
import { chairsOf } from "./people";
import { SharedLink } from "./SharedLink";
import type { Visit } from "./visit";

function Gathering({ visit }: { visit: Visit }) {
  const t = texts().friends;
  const { table, view, act } = visit;
  const host = view.you?.host;
  const chairs = chairsOf(view);
  const sitting = chairs.filter(({ empty }) => !empty).length;
  return (
    <>
      <SharedLink link={tableLink(table)} advice={t.inviteAdvice} />
      <div class="friends-stack">
        <Chairs view={view} />
        {view.you?.status !== "seated" && <Onlooking visit={visit} />}
        {host && (
          <button type="button" class="button primary" data-fill onClick={() => act({ start: true })}>
            {sitting < 4 ? t.fill : t.startWith(sitting)}
          </button>
        )}
        <p class="friends-note">{(host ? t.startsForHost : t.starts)(chairs.length)}</p>
        <Terms view={view} />
      </div>
    </>
  );
}

/** The table before an evening's first deal. The evening before stays in view until its person closes it. */
export function Lobby({ visit, menu }: { visit: Visit; menu: ComponentChildren }) {
  const t = texts().friends;
  const { view } = visit;
  return (
    <Backdrop>
      <div class="sheet friends-sheet" data-lobby>
        <div class="friends-head">
          <h1>{view.public ? texts().strangers.lobby : t.lobby}</h1>
          {menu}
        </div>
        {view.settlement ? (
          <Settlement visit={visit} />
        ) : view.public ? (
          <Waiting visit={visit} />
        ) : (
          <Gathering visit={visit} />
        )}
      </div>
    </Backdrop>
  );
}
