import { useEffect } from "preact/hooks";
import { AfterDeal } from "../daily/AfterDeal";
import { useWakeLock } from "../device/wakeLock";
import { Settlement, SettlementNotice, settlesByNotice } from "../evening";
import { Mismatch, Tick, useFairness } from "../fair/Verdict";
import { Claims } from "../friends/Claims";
import { Lobby } from "../friends/Lobby";
import { Onlooking } from "../friends/Onlooking";
import { SittingOut } from "../friends/SittingOut";
import type { Visit } from "../friends/visit";
import { afterDeal } from "../games/history";
import { hintAtTable } from "../hints/api";
import { Coach } from "../hints/Coach";
import { texts } from "../i18n/language";
import { useScreen } from "../net/screen";
import { ResultPanel } from "../result/ResultPanel";
import { habits } from "../settings";
import { peopleAt } from "../table/narration";
import { Table } from "../table/Table";
import { AfterRound, Onward, ThrownInLast } from "../tournament/online/AtTable";
import { Announcements } from "./Announcements";
import { LeaveWarning } from "./LeaveWarning";
import { Menu } from "./Menu";
import { useTurnTitle } from "./title";
import "../ui/notice.css";

function LobbyOrTable({ visit }: { visit: Visit }) {
  const { table, view, act } = visit;
  const verdict = useFairness(table, view);
  useTurnTitle(view);
  const menu = <Menu visit={visit} />;
  if (view.state.phase === "waiting") return <Lobby visit={visit} menu={menu} />;

  const aside = view.seat === null && !view.evening.ended && <Onlooking visit={visit} />;
  const roundOver =
    view.evening.ended && view.tournament ? { slot: view.tournament, seated: view.seat !== null } : undefined;
  const panel = view.state.result && (
    <ResultPanel
      view={view}
      result={view.state.result}
      onNext={() => act({ next: true })}
      fairness={verdict === "kept" && <Tick />}
      aside={
        aside ||
        (roundOver && <AfterRound {...roundOver} />) ||
        (view.daily && <AfterDeal key={view.deal} visit={visit} />)
      }
    />
  );
  const result = roundOver ? (
    (panel ?? <ThrownInLast {...roundOver} />)
  ) : view.evening.ended && !view.daily ? (
    <div class="result-panel last-result">
      <Settlement visit={visit} />
      {panel}
    </div>
  ) : (
    panel
  );
  // Others have begun the next evening. This is no dialog, so that the menu stays within reach.
  const earlier = view.settlement && !view.evening.ended && !settlesByNotice(view) && (
    <div class="table-result">
      <div class="result-panel last-result">
        <Settlement visit={visit} />
      </div>
    </div>
  );
  return (
    <>
      <Table
        view={view}
        onAction={act}
        menu={menu}
        habitual
        last={!!roundOver}
        result={!earlier && result}
        aside={aside}
        overlay={(moment) =>
          earlier || (
            <>
              <SittingOut view={moment.view} />
              {view.hints && <Coach moment={moment} ask={() => hintAtTable(visit)} />}
            </>
          )
        }
      />
      {roundOver?.seated && <Onward slot={roundOver.slot} />}
      <Mismatch deal={verdict === "broken" ? view.deal : undefined} />
    </>
  );
}

/** What a player or an onlooker sees once he is in. The live region is always there, so that a notice is announced. */
export function Room({ visit }: { visit: Visit }) {
  const { view, act } = visit;
  const seated = view.you?.status === "seated";
  const amongPeople = seated && (peopleAt(view) > 1 || !!view.public || !!view.tournament);
  // Against bots it matters only once one of his pages passes unasked. That one names itself, and then all do.
  const passesUnasked = view.display.rules.kontra && (habits.skipKontra.value || !!view.you?.screen);
  useScreen(view, act, amongPeople || (seated && passesUnasked));
  useWakeLock();
  const finished = view.seat !== null && view.state.result && view.deal;
  useEffect(() => void (finished && afterDeal(visit.table)), [finished]);
  return (
    <>
      <section class="notices" aria-label={texts().friends.notices} aria-live="polite">
        <Claims visit={visit} />
        {settlesByNotice(view) && <SettlementNotice visit={visit} />}
        <Announcements view={view} />
      </section>
      <LobbyOrTable visit={visit} />
      <LeaveWarning
        running={
          amongPeople &&
          view.seat !== null &&
          view.state.phase !== "waiting" &&
          view.state.phase !== "over" &&
          !view.evening.ended
        }
      />
    </>
  );
}
