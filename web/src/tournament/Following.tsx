import { useState } from "preact/hooks";
import { RulesSummary } from "../choosing/RulesSummary";
import { texts } from "../i18n/language";
import { player } from "../player/player";
import { Link } from "../router";
import { localStore } from "../storage";
import { Choice } from "../ui/Choice";
import { Page } from "../ui/Page";
import type { TournamentView } from "../wire";
import { csvAddress, holdsToken, screenOf } from "./api";
import { Finder } from "./Finder";
import { hasResults, statusOf, titleOf } from "./facts";
import { useTournament } from "./live";
import { Comparison } from "./online/Comparison";
import { Playing, termsOf } from "./online/Playing";
import { Behind, Missing, RoundChoice, shownOf } from "./parts";
import { Ranking } from "./Ranking";
import { Tables } from "./Tables";
import { useTab } from "./tab";

function Seating({ view }: { view: TournamentView }) {
  const [picked, setPicked] = useState<number>();
  const round = view.drawn[(picked ?? view.drawn.length) - 1];
  if (!round) return <p class="sheet-note">{texts().tournament.noTables}</p>;
  return (
    <>
      <RoundChoice view={view} value={round.number} onChange={setPicked} />
      <Tables view={view} round={round} />
    </>
  );
}

function Terms({ view }: { view: TournamentView }) {
  const t = texts().tournament;
  return (
    <div class="sheet-stack">
      <p>{(view.online ? texts().online : t).format(view.rounds, view.deals)}</p>
      {view.online && <p>{termsOf(view.online)}</p>}
      {!view.online?.duplicate && <p>{t.scoringNotes[view.scoring]}</p>}
      <p>
        {t.tieRule} {t.outRule}
      </p>
      <RulesSummary rules={view.rules} />
    </div>
  );
}

/** The public page, for the players' phones. */
export function Following({ id }: { id: string }) {
  const t = texts().tournament;
  const live = useTournament(id, "follower");
  const [tab, setTab] = useTab<string>(screenOf(id), "ranking");
  const key = `entrant:${id}`;
  const [own, setOwn] = useState(() => Number(localStore.getItem(key)) || undefined);
  const view = shownOf(live);
  if (!view) return <Missing live={live} />;

  function choose(number: number | undefined) {
    if (number) localStore.setItem(key, `${number}`);
    else localStore.removeItem(key);
    setOwn(number);
  }

  const organises = holdsToken(id) || player.value?.tournaments?.some((his) => his.id === id && !his.entrant);
  const { ranking, ...otherTabs } = t.publicTabs;
  const tabs: Record<string, string> = {
    ranking,
    ...(view.online?.duplicate && { deals: texts().online.deals }),
    ...otherTabs,
  };
  return (
    <Page title={titleOf(view)} lead={statusOf(view)}>
      <div class="tournament">
        <Behind live={live} />
        {organises && (
          <Link href={screenOf(id, "desk")} class="button">
            {t.toDesk}
          </Link>
        )}
        {view.online ? (
          <Playing open={{ ...live, id, view }} online={view.online} onOwn={setOwn} />
        ) : (
          <Finder view={view} own={own} onChoose={choose} />
        )}
        <Choice label={texts().sheet.show} options={tabs} value={tab} onChange={setTab} bare />
        {tab === "ranking" && (
          <>
            <Ranking view={view} own={own} />
            {hasResults(view) && (
              <a class="button" href={csvAddress(id)} download="schafkopf-ranking.csv">
                {texts().sheet.csv}
              </a>
            )}
          </>
        )}
        {tab === "deals" && <Comparison id={id} view={view} own={own} />}
        {tab === "tables" && <Seating view={view} />}
        {tab === "rules" && <Terms view={view} />}
      </div>
    </Page>
  );
}
