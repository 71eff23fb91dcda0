import { useEffect, useState } from "preact/hooks";
import { SharedLink } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { Link, replaceFragment, urlOf } from "../router";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { csvAddress, organise, screenOf } from "./api";
import { Entrants } from "./Entrants";
import { statusOf, titleOf } from "./facts";
import { useTournament } from "./live";
import { OnlineDesk } from "./online/OnlineDesk";
import { Behind, Missing, shownOf } from "./parts";
import { Ranking } from "./Ranking";
import { RoundDesk } from "./RoundDesk";
import { Settings } from "./Settings";
import { useTab } from "./tab";
import "./desk.css";

function OpenDesk({ id }: { id: string }) {
  const t = texts().tournament;
  const live = useTournament(id, "desk");
  const [tab, setTab] = useTab<keyof typeof t.deskTabs>(screenOf(id, "desk"), "round");
  const [sharing, setSharing] = useState(false);
  const view = shownOf(live);
  if (!view) return <Missing live={live} />;
  const open = { id, view, show: live.show, refresh: live.refresh };
  return (
    <Page title={titleOf(view)} lead={statusOf(view)}>
      <div class="tournament desk">
        <div class="desk-bar">
          <Choice label={texts().sheet.show} options={t.deskTabs} value={tab} onChange={setTab} bare />
          <button type="button" class="button" data-share onClick={() => setSharing(true)}>
            {t.forPlayers}
          </button>
          <a class="button" href={screenOf(id, "projector")} target="_blank" rel="noopener">
            {t.projector}
          </a>
        </div>
        <Behind live={live} />
        {/* Totals that are half typed outlast a look at another tab. */}
        <div class="tournament" hidden={tab !== "round"}>
          {view.online ? (
            <OnlineDesk open={open} online={view.online} />
          ) : (
            <RoundDesk open={open} onRanking={() => setTab("ranking")} />
          )}
        </div>
        {tab === "entrants" && <Entrants open={open} />}
        {tab === "ranking" && (
          <>
            <div class="desk-actions">
              <Link href={screenOf(id, "ranking")} class={view.final ? "button primary" : "button"}>
                {t.printRanking}
              </Link>
              <a class="button" href={csvAddress(id)} download="schafkopf-ranking.csv">
                {texts().sheet.csv}
              </a>
            </div>
            <Ranking view={view} />
          </>
        )}
        {tab === "settings" && <Settings open={open} />}
      </div>
      {sharing && (
        <Dialog title={t.forPlayers} onClose={() => setSharing(false)}>
          <div class="sheet-stack">
            <SharedLink
              link={urlOf(screenOf(id))}
              advice={view.online ? texts().online.inviteAdvice : t.forPlayersAdvice}
            />
            <Link href={screenOf(id)} class="button">
              {t.openPublic}
            </Link>
          </div>
        </Dialog>
      )}
    </Page>
  );
}

/** The token stays in the address until the server has answered, so that a reload over a bad connection does not lose it. */
function TakingUp({ id, token, onDone }: { id: string; token: string; onDone: () => void }) {
  const asked = useReply(() => organise(id, token));
  // After a refusal the desk tells whether this browser has the right anyway.
  const answered = Boolean(asked.body) || asked.trouble === "notSeated";
  useEffect(() => {
    if (!answered) return;
    replaceFragment();
    onDone();
  }, [answered]);
  return <Missing live={asked} />;
}

const linkedToken = () => location.hash.match(/^#([\w-]+)$/)?.[1];

/** The organiser's screen. */
export function Desk({ id }: { id: string }) {
  const [token, setToken] = useState(linkedToken);
  useEffect(() => {
    const look = () => setToken(linkedToken());
    addEventListener("hashchange", look);
    return () => removeEventListener("hashchange", look);
  }, []);
  return token ? (
    <TakingUp key={token} id={id} token={token} onDone={() => setToken(undefined)} />
  ) : (
    <OpenDesk id={id} />
  );
}
