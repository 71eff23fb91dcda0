import { departsFromPreset, troubleText, useChosenRules } from "../choosing/chosen";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { Page } from "../ui/Page";
import { Rules } from "./Rules";

/** The screen at /rules, for the rules chosen on the first screen. */
export function RulesPage() {
  const t = texts().ui;
  const rules = useChosenRules();
  return (
    <Page title={t.rules}>
      {rules ? (
        <Rules rules={rules} heading="h2" summary={rules.preset !== "basic" || departsFromPreset(rules)} />
      ) : (
        <p role="status">{troubleText()}</p>
      )}
      <Link href="/" class="button primary">
        {t.home}
      </Link>
    </Page>
  );
}
