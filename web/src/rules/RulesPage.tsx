import { useEffect, useState } from "preact/hooks";
import { chosenOwn, departsFromPreset, troubleText, useChosenRules } from "../choosing/chosen";
import { linkedRules } from "../choosing/link";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { Page } from "../ui/Page";
import { Received } from "./Received";
import { Rules } from "./Rules";

/** The screen at /rules: those in the address, or else those chosen on the first screen. */
export function RulesPage() {
  const [fragment, setFragment] = useState(location.hash);
  useEffect(() => {
    const follow = () => setFragment(location.hash);
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  const linked = linkedRules(fragment);
  return linked ? <Received key={fragment} {...linked} /> : <Chosen />;
}

function Chosen() {
  const t = texts().ui;
  const rules = useChosenRules();
  const own = chosenOwn.value?.name;
  const preset = rules && !departsFromPreset(rules) ? texts().choosing.presets[rules.preset].name : undefined;
  return (
    <Page title={t.rules} lead={own}>
      {rules ? (
        <Rules
          rules={rules}
          heading="h2"
          name={own ?? preset}
          summary={rules.preset !== "basic" || departsFromPreset(rules)}
        />
      ) : (
        <p role="status">{troubleText()}</p>
      )}
      <Link href="/" class="button primary">
        {t.home}
      </Link>
    </Page>
  );
}
