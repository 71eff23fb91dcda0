import { useEffect, useState } from "preact/hooks";
import { NameForm } from "../friends/NameForm";
import { texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { Link, navigate } from "../router";
import { type CoachedPreset, dailyRules } from "../settings";
import { CardImage } from "../ui/CardImage";
import { Icon } from "../ui/Icon";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import { PresetChoice } from "../ui/PresetChoice";
import { fetchDay, fetchStandings, openDaily } from "./api";
import { type Attempt, forgetAttempt, keepAttempt, lastAttempt } from "./attempt";
import { Comparison } from "./Comparison";
import { dayName, timeOfDay } from "./days";
import { Ranking } from "./Ranking";
import "./daily.css";

interface Today {
  rules: CoachedPreset;
  /** The server's date. */
  today: string;
}

function Invitation({ rules, today }: Today) {
  const t = texts().daily;

  async function start(name: string) {
    // Another tab or device may have begun meanwhile, and midnight may have passed.
    const day = await fetchDay();
    if (day.trouble) return day;
    const begun = lastAttempt(rules);
    const reply = begun?.date === day.body.date ? { body: begun, trouble: undefined } : await openDaily(name, rules);
    if (reply.trouble) return reply;
    keepAttempt(rules, reply.body);
    navigate(`/t/${reply.body.table}`);
    return undefined;
  }

  return (
    <section class="daily-part">
      <h2>{dayName(today)}</h2>
      <div class="daily-packs">
        {[1, 2, 3, 4].map((deal) => (
          <CardImage key={deal} />
        ))}
      </div>
      <p>{t.terms[rules]}</p>
      <NameForm submit={t.start} onName={start}>
        <p class="daily-note">{t.nameShown}</p>
      </NameForm>
    </section>
  );
}

function Results({ attempt, today, onLost }: { attempt: Attempt; today: string; onLost: () => void }) {
  const t = texts().daily;
  const asked = useReply(() => fetchStandings(attempt));
  const standings = asked.body;
  useEffect(() => {
    if (asked.trouble === "unknownTable") onLost();
  }, [asked.trouble]);
  return (
    <section class="daily-part">
      <h2>{dayName(attempt.date)}</h2>
      {!standings && <Pending asked={asked} label={t.expertPlays} />}
      {!!standings?.own.length && <Comparison standings={standings} />}
      {standings?.ranking ? (
        <Ranking standings={standings} />
      ) : (
        <Link href={`/t/${attempt.table}`} class={attempt.date < today ? "button" : "button primary"}>
          {t.resume}
        </Link>
      )}
    </section>
  );
}

/** An earlier day's results stay until the next go begins. */
function Goes({ rules, today }: Today) {
  const [lost, setLost] = useState<string>();
  const last = lastAttempt(rules);
  const attempt = last?.table === lost ? undefined : last;

  function forget() {
    forgetAttempt(rules);
    setLost(attempt?.table);
  }

  return (
    <>
      {(!attempt || attempt.date < today) && <Invitation rules={rules} today={today} />}
      {attempt && <Results key={attempt.table} attempt={attempt} today={today} onLost={forget} />}
    </>
  );
}

/** The screen at /daily. */
export function Daily() {
  const t = texts().daily;
  const asked = useReply(fetchDay);
  const day = asked.body;
  return (
    <Page title={t.title} lead={t.lead}>
      {day ? (
        <>
          {day.streak > 0 && (
            <p class="daily-streak" data-streak={day.streak}>
              <Icon name="calendar" />
              {t.streak(day.streak)}
            </p>
          )}
          <PresetChoice setting={dailyRules} />
          <Goes key={dailyRules.value} rules={dailyRules.value} today={day.date} />
          <p class="daily-note">{t.newDeals(timeOfDay(day.ends))}</p>
        </>
      ) : (
        <Pending asked={asked} />
      )}
    </Page>
  );
}
