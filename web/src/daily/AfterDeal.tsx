import type { Visit } from "../friends/visit";
import { texts } from "../i18n/language";
import { useReply } from "../net/useReply";
import { Link } from "../router";
import { Amount } from "../ui/Amount";
import { Pending } from "../ui/Pending";
import { fetchStandings } from "./api";
import "./daily.css";

/** Under a daily deal's result: how the expert did, and after the last deal the way to the standings. */
export function AfterDeal({ visit }: { visit: Visit }) {
  const t = texts().daily;
  const asked = useReply(() => fetchStandings(visit));
  const expert = asked.body?.expert[visit.view.deal - 1];
  return (
    <>
      <div class="daily-after">
        {expert ? (
          <p data-expert={expert.payout}>
            {t.inYourSeat}{" "}
            <b>
              <Amount value={expert.payout} />
            </b>
          </p>
        ) : (
          <Pending asked={asked} label={t.expertPlays} />
        )}
      </div>
      {visit.view.evening.ended && (
        <Link href="/daily" class="button primary">
          {t.toStandings}
        </Link>
      )}
    </>
  );
}
