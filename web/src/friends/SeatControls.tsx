import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { stopOffering, tableLink } from "../net/tickets";
import { onDevice } from "../net/transport";
import { DeviceLink } from "../player/DeviceLink";
import { peopleAt } from "../table/narration";
import { Dialog } from "../ui/Dialog";
import type { Plate } from "../wire";
import { Chairs } from "./Chairs";
import { chairsOf } from "./people";
import { SharedLink } from "./SharedLink";
import { hasColumn, type Visit } from "./visit";

function Confirm(props: { title: string; consequence: string; onConfirm: () => void; onClose: () => void }) {
  return (
    <Dialog title={props.title} onClose={props.onClose}>
      <div class="friends-stack">
        <p>{props.consequence}</p>
        <button type="button" class="button primary" data-confirm onClick={props.onConfirm}>
          {props.title}
        </button>
      </div>
    </Dialog>
  );
}

type Entry = "invite" | "chairs" | "move" | "leave";

/** The menu's entries about who sits here. `onDone` closes the menu. */
export function SeatControls({ visit: { table, token, view, act }, onDone }: { visit: Visit; onDone: () => void }) {
  const t = texts().friends;
  const [shown, show] = useState<Entry>();
  const [freeing, setFreeing] = useState<Plate>();
  const close = () => show(undefined);
  const { you } = view;
  const company = peopleAt(view) > 1 || view.seat === null || !!view.public;
  const offered: Record<Entry, unknown> = {
    invite: !view.daily && !view.public && !view.tournament && !onDevice(table),
    chairs: company && you?.host,
    move: hasColumn(view) && !onDevice(table),
    leave: !view.tournament && company && hasColumn(view) && you?.status !== "watching",
  };

  function leave() {
    stopOffering(table);
    void act({ leave: true });
    onDone();
  }

  // The chairs may have got other numbers while the question stood.
  function free({ name }: Plate) {
    const plate = chairsOf(view).find((player) => player.name === name);
    if (plate) void act({ free: plate.chair });
    setFreeing(undefined);
  }

  return (
    <>
      {(Object.keys(offered) as Entry[])
        .filter((entry) => offered[entry])
        .map((entry) => (
          <button key={entry} type="button" class="button" data-entry={entry} onClick={() => show(entry)}>
            {t.entries[entry]}
          </button>
        ))}
      {shown === "invite" && (
        <Dialog title={t.entries.invite} onClose={close}>
          <div class="friends-stack">
            <SharedLink
              link={tableLink(table)}
              advice={view.evening.has_room || view.evening.may_ask_for_chair ? t.inviteAdvice : t.inviteToWatch}
            />
            <Chairs view={view} />
          </div>
        </Dialog>
      )}
      {shown === "chairs" && (
        <Dialog title={t.entries.chairs} onClose={close}>
          <Chairs view={view} onFree={setFreeing} />
        </Dialog>
      )}
      {shown === "move" && (
        <Dialog title={t.entries.move} onClose={close}>
          <DeviceLink at={{ table, token }} />
        </Dialog>
      )}
      {shown === "leave" && (
        <Confirm
          title={t.entries.leave}
          consequence={
            view.public && !view.state.result && view.state.phase !== "waiting" ? texts().strangers.leaving : t.leaving
          }
          onConfirm={leave}
          onClose={close}
        />
      )}
      {freeing && (
        <Confirm
          title={t.free(freeing.name)}
          consequence={t.freeing}
          onConfirm={() => free(freeing)}
          onClose={() => setFreeing(undefined)}
        />
      )}
    </>
  );
}
