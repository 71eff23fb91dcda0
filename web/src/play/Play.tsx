import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import type { Ticket, Trouble } from "../net/api";
import { Connection } from "../net/connection";
import { netTexts } from "../net/texts";
import { stopOffering, ticketFor } from "../net/tickets";
import { ResultPanel } from "../result/ResultPanel";
import { Table } from "../table/Table";
import { Backdrop, DeadEnd } from "../ui/Backdrop";
import { Menu } from "./Menu";
import "./play.css";

/** The screen at /t/TABLE. */
export function Play({ table }: { table: string }) {
  const ticket = useMemo(() => ticketFor(table), [table]);
  return ticket ? <Seated ticket={ticket} /> : <TurnedAway table={table} why="notSeated" />;
}

function Seated({ ticket }: { ticket: Ticket }) {
  const connection = useMemo(() => new Connection(ticket), [ticket]);
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);

  const rejection = connection.rejection.value;
  if (rejection) return <TurnedAway table={ticket.table} why={rejection} />;

  const view = connection.view.value;
  const result = view?.state.result && (
    <ResultPanel view={view} result={view.state.result} onNext={() => connection.act({ next: true })} />
  );
  return (
    <>
      {view ? (
        <Table view={view} onAction={connection.act} menu={<Menu rules={view.display.rules} />} result={result} />
      ) : (
        <Backdrop>
          <h1 class="connecting">{netTexts().connecting}</h1>
        </Backdrop>
      )}
      <Banner trouble={connection.trouble.value} />
    </>
  );
}

/** The live region is always there, as screen readers announce only changes to one that they know. */
function Banner({ trouble }: { trouble?: Trouble }) {
  const t = netTexts();
  return (
    <div class="trouble-banner" role="status">
      {trouble && (
        <p>
          <strong>{t.trouble[trouble]}</strong> {trouble !== "refused" && t.retrying}
        </p>
      )}
    </div>
  );
}

function TurnedAway({ table, why }: { table: string; why: "unknownTable" | "notSeated" }) {
  useEffect(() => stopOffering(table), [table]);
  return <DeadEnd title={netTexts().trouble[why]} advice={netTexts().advice[why]} />;
}
