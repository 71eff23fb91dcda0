import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { keepAttempt } from "../daily/attempt";
import { Join } from "../friends/Join";
import { withNames } from "../friends/visit";
import { texts } from "../i18n/language";
import type { Ticket } from "../net/api";
import { Connection } from "../net/connection";
import { keepTicket, stopOffering, ticketFor, ticketFromLink } from "../net/tickets";
import { Backdrop, DeadEnd } from "../ui/Backdrop";
import { Banner } from "./Banner";
import { Room } from "./Room";
import "./play.css";

/** The screen at /t/TABLE. */
export function Play({ table }: { table: string }) {
  const [ticket, setTicket] = useState<Ticket | undefined>(() => ticketFromLink(table) ?? ticketFor(table));
  const [ticketFailed, setTicketFailed] = useState(false);
  const [watching, setWatching] = useState(false);
  const token = ticket?.token;
  const connection = useMemo(() => new Connection({ table, token }), [table, token]);
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);

  useEffect(() => {
    const follow = () => setTicket((held) => ticketFromLink(table) ?? held);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [table]);

  const received = connection.view.value;
  const view = useMemo(() => received && withNames(received), [received]);
  useEffect(() => {
    if (!ticket || !view) return;
    if (view.daily) keepAttempt({ ...ticket, date: view.daily });
    else keepTicket(ticket);
  }, [connection, !view]);

  const rejection = connection.rejection.value;
  useEffect(() => {
    if (!rejection) return;
    const stored = ticketFor(table);
    const fallback = rejection === "notSeated" && stored?.token !== token ? stored : undefined;
    if (!fallback) stopOffering(table);
    if (rejection === "unknownTable") return;
    setTicket(fallback);
    setTicketFailed(true);
  }, [connection, rejection]);

  function seated(taken: Ticket) {
    keepTicket(taken);
    setTicket(taken);
  }

  const t = texts().net;
  if (rejection === "unknownTable") return <DeadEnd title={t.trouble.unknownTable} advice={t.checkLink} />;
  if (!view && connection.trouble.value === "fault") return <DeadEnd title={t.noTable} advice={t.trouble.fault} />;
  return (
    <>
      {!view ? (
        <Backdrop>
          <h1 class="connecting">{t.connecting}</h1>
        </Backdrop>
      ) : ticket || watching ? (
        <Room visit={{ table, token, view, act: connection.act, askForSeat: () => setWatching(false) }} />
      ) : (
        <Join
          table={table}
          view={view}
          ticketFailed={ticketFailed}
          onSeated={seated}
          onWatch={() => setWatching(true)}
        />
      )}
      <Banner connection={connection} />
    </>
  );
}
