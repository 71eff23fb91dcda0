import { useEffect, useState } from "preact/hooks";
import { NameForm } from "../friends/NameForm";
import { texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { refreshPlayer } from "../player/player";
import { Link, navigate } from "../router";
import { CardImage } from "../ui/CardImage";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import { fetchStandings, openDaily } from "./api";
import { type Attempt, forgetAttempt, keepAttempt, lastAttempt } from "./attempt";
import { Comparison } from "./Comparison";
import { changeOfDay, dayName, today } from "./days";
import { Ranking } from "./Ranking";
import "./daily.css";

function Invitation() {
  const t = texts().daily;

  async function start(name: string) {
    // Another tab or device may have begun meanwhile.
    await refreshPlayer();
    const begun = lastAttempt();
    const reply = begun?.date === today() ? { body: begun, trouble: undefined } : await openDaily(name);
    if (reply.trouble) return reply;
    keepAttempt(reply.body);
    navigate(`/t/${reply.body.table}`);
    return undefined;
  }

  return (
    <section class="daily-part">
      <h2>{dayName(today())}</h2>
      <div class="daily-packs">
        {[1, 2, 3, 4].map((deal) => (
          <CardImage key={deal} />
        ))}
      </div>
      <p>{t.terms}</p>
      <NameForm submit={t.start} onName={start}>
        <p class="daily-note">{t.nameShown}</p>
      </NameForm>
    </section>
  );
}

function Results({ attempt, onLost }: { attempt: Attempt; onLost: () => void }) {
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
        <Link href={`/t/${attempt.table}`} class={attempt.date < today() ? "button" : "button primary"}>
          {t.resume}
        </Link>
      )}
    </section>
  );
}

/** The screen at /daily. An earlier day's results stay until the next go begins. */
export function Daily() {
  const t = texts().daily;
  const [lost, setLost] = useState<string>();
  const last = lastAttempt();
  const attempt = last?.table === lost ? undefined : last;

  function forget() {
    forgetAttempt();
    setLost(attempt?.table);
  }

  return (
    <Page title={t.title} lead={t.lead}>
      {(!attempt || attempt.date < today()) && <Invitation />}
      {attempt && <Results key={attempt.table} attempt={attempt} onLost={forget} />}
      <p class="daily-note">{t.newDeals(changeOfDay())}</p>
    </Page>
  );
}
