import { departsFromPreset, rulesTrouble, useChosenRules } from "../choosing/chosen";
import { choosingTexts } from "../choosing/texts";
import { Link } from "../router";
import { Backdrop } from "../ui/Backdrop";
import { LanguageChoice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { uiTexts } from "../ui/texts";
import { Rules } from "./Rules";

/** The screen at /rules, for the rules chosen on the first screen. */
export function RulesPage() {
  const t = uiTexts();
  const rules = useChosenRules();
  return (
    <Backdrop>
      <div class="sheet rules-page">
        <div class="rules-top">
          <Link href="/" class="rules-back">
            <Icon name="back" />
            Schafkopf
          </Link>
          <LanguageChoice bare />
        </div>
        <h1>{t.rules}</h1>
        {rules ? (
          <Rules rules={rules} heading="h2" summary={rules.preset !== "basic" || departsFromPreset(rules)} />
        ) : (
          <p role="status">{rulesTrouble.value && choosingTexts().unavailable}</p>
        )}
        <Link href="/" class="button primary">
          {t.home}
        </Link>
      </div>
    </Backdrop>
  );
}
