import { chooseOwn } from "../choosing/chosen";
import type { LinkedRules } from "../choosing/link";
import { NameRules } from "../choosing/NameRules";
import { type OwnRules, sameRules, saveOwn } from "../choosing/own";
import { RulesSummary } from "../choosing/RulesSummary";
import { texts } from "../i18n/language";
import { describeRules } from "../net/api";
import { useReply } from "../net/useReply";
import { Link, navigate } from "../router";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import type { RulesDetails } from "../wire";
import { Chapters } from "./Rules";

function Question({ name, details }: { name: string; details: RulesDetails }) {
  const t = texts().choosing.received;
  const { rules } = details;
  function keep(name: string, holder?: OwnRules) {
    chooseOwn(saveOwn(name, rules, holder));
    navigate("/");
  }
  return (
    <>
      <p>{t.question}</p>
      <RulesSummary rules={rules} />
      <NameRules
        initial={name}
        action={t.keep}
        isSame={(holder) => sameRules(holder.rules, rules)}
        mayReplace
        primary
        onName={keep}
      />
      <Link href="/" class="button">
        {t.decline}
      </Link>
      <Chapters details={details} heading="h2" name={name} />
    </>
  );
}

/** Rules that came by a link. Nothing is stored until the reader says so. */
export function Received({ name, rules }: LinkedRules) {
  const t = texts().choosing.received;
  const asked = useReply<RulesDetails>(async () =>
    rules === undefined ? { trouble: "refused" } : describeRules(rules),
  );
  const bad = asked.trouble === "refused" || asked.trouble === "tooLarge";
  return (
    <Page title={t.title} lead={bad ? undefined : name}>
      {asked.body ? (
        <Question name={name} details={asked.body} />
      ) : bad ? (
        <p role="alert">{rules === undefined ? t.damaged : t.unplayable}</p>
      ) : (
        <Pending asked={asked} />
      )}
    </Page>
  );
}
