import { Link } from "../router";
import { Backdrop } from "../ui/Backdrop";
import { LanguageChoice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import { uiTexts } from "../ui/texts";
import { Rules } from "./Rules";

/** The screen at /rules. */
export function RulesPage() {
  const t = uiTexts();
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
        <Rules heading="h2" />
        <Link href="/" class="button primary">
          {t.home}
        </Link>
      </div>
    </Backdrop>
  );
}
