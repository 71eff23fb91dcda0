import { departsFromPreset, rulesTrouble, useChosenRules } from "../choosing/chosen";
import { choosingTexts } from "../choosing/texts";
import { Link } from "../router";
import { Page } from "../ui/Page";
import { uiTexts } from "../ui/texts";
import { Rules } from "./Rules";

/** The screen at /rules, for the rules chosen on the first screen. */
export function RulesPage() {
  const t = uiTexts();
  const rules = useChosenRules();
  return (
    <Page title={t.rules}>
      {rules ? (
        <Rules rules={rules} heading="h2" summary={rules.preset !== "basic" || departsFromPreset(rules)} />
      ) : (
        <p role="status">{rulesTrouble.value && choosingTexts().unavailable}</p>
      )}
      <Link href="/" class="button primary">
        {t.home}
      </Link>
    </Page>
  );
}
