import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Reply } from "../net/api";
import type { Asked } from "../net/useReply";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import type { Line, Sheet, SheetEvening } from "../wire";
import { fetchSheet } from "./api";
import { accountsOf } from "./Balance";
import { Lines } from "./Lines";
import { eveningName } from "./names";
import { Season } from "./Season";
import { Summary } from "./Summary";
import "./score-sheet.css";
import "./scrolling.css";

type Tab = "lines" | "evening" | "season";

interface Props {
  id: string;
  /** With the rows of its current evening. */
  sheet: Sheet;
  own?: string;
  /** The evening that it opens at, if not the current one. */
  opensAt?: number;
  /** Given to the keeper. `seq` is that of the sheet which showed the row. */
  onCorrect?: (line: Line, number: number, seq: number) => void;
}

/** The sheet with the rows of that evening. Those of another than the current one are fetched, and again after each change. */
export function useRowsOf(id: string, sheet: Sheet, number: number): Asked<Sheet> {
  const [fetched, setFetched] = useState<{ number: number; reply: Reply<Sheet> }>();
  const [attempt, setAttempt] = useState(0);
  const current = number === sheet.current;
  useEffect(() => {
    if (current) return;
    let wanted = true;
    fetchSheet(id, number).then((reply) => wanted && setFetched({ number, reply }));
    return () => {
      wanted = false;
    };
  }, [current, number, sheet.seq, attempt]);
  const retry = () => setAttempt(attempt + 1);
  return current ? { body: sheet, retry } : { ...(fetched?.number === number && fetched.reply), retry };
}

/** Keeps a scroller's lowest lines in view when a notice takes some of its height. Returns what ends that. */
function holdBottom(scroller: HTMLElement): () => void {
  let height = scroller.clientHeight;
  const observer = new ResizeObserver(() => {
    scroller.scrollBy(0, Math.max(0, height - scroller.clientHeight));
    height = scroller.clientHeight;
  });
  observer.observe(scroller);
  return () => observer.disconnect();
}

function Turning({ evening, of, onTurn }: { evening: SheetEvening; of: number; onTurn: (number: number) => void }) {
  const t = texts().sheet;
  const { number } = evening;
  return (
    <div class="sheet-turning">
      <button
        type="button"
        class="icon-button"
        aria-label={t.previous}
        disabled={number === 1}
        onClick={() => onTurn(number - 1)}
      >
        <Icon name="back" />
      </button>
      <h2>{eveningName(evening)}</h2>
      <button
        type="button"
        class="icon-button"
        aria-label={t.following}
        disabled={number === of}
        onClick={() => onTurn(number + 1)}
      >
        <Icon name="forward" />
      </button>
    </div>
  );
}

/** A round's evenings, online or with real cards. `own` is the reader's name on the sheet. */
export function ScoreSheet({ id, sheet, own, opensAt, onCorrect }: Props) {
  const t = texts().sheet;
  const [tab, setTab] = useState<Tab>("lines");
  const [turnedTo, setTurnedTo] = useState(opensAt === sheet.current ? undefined : opensAt);
  const count = sheet.evenings.length;
  const number = Math.min(turnedTo ?? sheet.current, count);
  const turn = (to: number) => setTurnedTo(to === sheet.current ? undefined : to);
  const evening = sheet.evenings[number - 1];
  const asked = useRowsOf(id, sheet, number);
  const rows = asked.body?.rows;

  // A Block is read at its newest row.
  const newest = rows?.at(-1);
  const leaf = useRef<HTMLDivElement>(null);
  useLayoutEffect(
    () => leaf.current?.scrollTo(0, tab === "lines" ? leaf.current.scrollHeight : 0),
    [tab, number, newest?.number, newest?.deal],
  );
  useEffect(() => (tab === "lines" && leaf.current ? holdBottom(leaf.current) : undefined), [tab]);

  function content() {
    if (!evening) {
      return (
        <>
          {sheet.next && (
            <Lines
              names={sheet.next.players}
              bots={[]}
              own={own}
              rows={[]}
              accounts={[{ currency: sheet.next.rules.currency, totals: {} }]}
            />
          )}
          <p class="sheet-note">{t.blank}</p>
        </>
      );
    }
    if (tab === "season") {
      const open = (to: number) => {
        turn(to);
        setTab("lines");
      };
      return <Season id={id} sheet={sheet} own={own} onEvening={open} />;
    }
    if (!asked.body || !rows) return <Pending asked={asked} />;
    const { seq, bots } = asked.body;
    const accounts = accountsOf(evening);
    const names = sheet.names.filter((name) => accounts.some(({ totals }) => Object.hasOwn(totals, name)));
    if (tab === "lines")
      return (
        <Lines
          key={number}
          names={names}
          rows={rows}
          accounts={accounts}
          bots={bots}
          own={own}
          onCorrect={onCorrect && ((line, row) => onCorrect(line, row, seq))}
        />
      );
    const steps = rows.filter(({ currency }) => currency === evening.currency).map(({ amounts }) => amounts);
    return <Summary balance={{ ...evening, bots }} names={names} steps={steps} label={t.chart.evening} own={own} />;
  }

  return (
    <div class="score-sheet" data-sheet>
      {/* A tournament's table has one evening, and nobody owes anything. */}
      {evening && !sheet.tournament && (
        <div class="sheet-tabs">
          <Choice<Tab> label={t.show} options={t.tabs} value={tab} onChange={setTab} bare />
          {tab !== "season" && <Turning evening={evening} of={count} onTurn={turn} />}
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div class="sheet-leaf" ref={leaf} tabIndex={0}>
        {content()}
      </div>
    </div>
  );
}
