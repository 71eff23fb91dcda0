import { AfterDeal } from "../daily/AfterDeal";
import { Settlement } from "../evening";
import { Mismatch, Tick, useFairness } from "../fair/Verdict";
import { Lobby } from "../friends/Lobby";
import { Onlooking } from "../friends/Onlooking";
import type { Visit } from "../friends/visit";
import { hintAtTable } from "../hints/api";
import { Coach } from "../hints/Coach";
import { ResultPanel } from "../result/ResultPanel";
import { Table } from "../table/Table";
import { Menu } from "./Menu";
import { useTurnTitle } from "./title";

/** What a player or an onlooker sees once he is in: the lobby, or the table. */
export function Room({ visit }: { visit: Visit }) {
  const { table, view, act } = visit;
  const verdict = useFairness(table, view);
  useTurnTitle(view);
  const menu = <Menu visit={visit} />;
  if (view.state.phase === "waiting") return <Lobby visit={visit} menu={menu} />;

  const aside = view.seat === null && <Onlooking visit={visit} />;
  const panel = view.state.result && (
    <ResultPanel
      view={view}
      result={view.state.result}
      onNext={() => act({ next: true })}
      fairness={verdict === "kept" && <Tick />}
      aside={aside || (view.daily && <AfterDeal key={view.deal} visit={visit} />)}
    />
  );
  const result =
    view.evening.ended && !view.daily ? (
      <div class="result-panel last-result">
        <Settlement table={table} view={view} act={act} />
        {panel}
      </div>
    ) : (
      panel
    );
  return (
    <>
      <Table
        view={view}
        onAction={act}
        menu={menu}
        result={result}
        aside={aside}
        overlay={(moment) => view.hints && <Coach moment={moment} ask={() => hintAtTable(visit)} />}
      />
      <Mismatch deal={verdict === "broken" ? view.deal : undefined} />
    </>
  );
}
