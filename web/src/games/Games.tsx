import { AskLink } from "../advice/Ways";
import { texts } from "../i18n/language";
import { Link, navigate } from "../router";
import { Choice } from "../ui/Choice";
import { Page } from "../ui/Page";
import { incomplete, useHistory } from "./history";
import { List } from "./List";
import { Progress } from "./Progress";
import { Sitting } from "./Sitting";
import "./games.css";

/** The screens at /games and /games/progress. */
export function Games({ progress }: { progress: boolean }) {
  const t = texts().games;
  useHistory();
  return (
    <Page title={texts().home.places.games}>
      <div class="games-top">
        <Choice
          bare
          label={texts().home.places.games}
          options={t.tabs}
          value={progress ? "progress" : "list"}
          onChange={(tab) => navigate(tab === "list" ? "/games" : "/games/progress")}
        />
        <Link href="/games/import" class="button">
          {t.toImport}
        </Link>
      </div>
      {incomplete.value && <p class="games-note">{t.incomplete}</p>}
      {progress ? (
        <Progress />
      ) : (
        <>
          <Sitting />
          <List />
          <AskLink />
        </>
      )}
    </Page>
  );
}
