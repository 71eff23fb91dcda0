import { useState } from "preact/hooks";
import { NameForm } from "../friends/NameForm";
import { figure } from "../games/figures";
import { texts } from "../i18n/language";
import { call, type Trouble } from "../net/api";
import { Dialog } from "../ui/Dialog";
import { Pending } from "../ui/Pending";
import type { LeaderboardPlace } from "../wire";
import { usePolled } from "./polling";

const refreshMs = 10_000;

function Row({ line: { place, name, deals, lost, forfeits, penalty = 0, own } }: { line: LeaderboardPlace }) {
  const t = texts().strangers.board;
  return (
    <tr class={own ? "own" : undefined} data-place={place}>
      <td>{place || "–"}</td>
      <th scope="row">
        <bdi>{name}</bdi>
        {forfeits && <small>{t.forfeits(forfeits, figure(penalty))}</small>}
      </th>
      <td>{deals}</td>
      <td>
        {deals === 0 ? (
          "–"
        ) : (
          <>
            <b>{figure(lost.mean + penalty)}</b> ± {figure(lost.margin)}
          </>
        )}
      </td>
    </tr>
  );
}

export function Leaderboard({ barred }: { barred?: boolean }) {
  const { board: t, refusals } = texts().strangers;
  const asked = usePolled(() => call("GET /api/public/leaderboard", {}), refreshMs);
  const [joining, setJoining] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();

  async function join(name: string) {
    const reply = await call("PUT /api/public/leaderboard/me", { body: { name } });
    if (reply.trouble) return reply;
    setJoining(false);
    asked.retry();
    return undefined;
  }

  async function leave() {
    setTrouble((await call("DELETE /api/public/leaderboard/me", {})).trouble);
    asked.retry();
  }

  if (!asked.body) return <Pending asked={asked} />;
  const { places, you, min_deals, window } = asked.body;
  const lines = you && !places.some(({ own }) => own) ? [...places, you] : places;
  return (
    <section class="leaderboard friends-stack">
      <h2>{t.title}</h2>
      {lines.length > 0 && (
        <table>
          <thead>
            <tr>
              <th scope="col">
                <span class="visually-hidden">{t.place}</span>
              </th>
              <th scope="col">{t.name}</th>
              <th scope="col">{t.deals}</th>
              <th scope="col">{t.lost}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line, i) => (
              <Row key={i} line={line} />
            ))}
          </tbody>
        </table>
      )}
      <p class="friends-note">
        {you?.place === 0 ? t.toGo(min_deals - you.deals) : places.length === 0 ? t.empty(min_deals) : t.lessIsBetter}
      </p>
      {trouble && (
        <p class="friends-warning" role="alert">
          {texts().net.trouble[trouble]}
        </p>
      )}
      {!barred && (
        <button
          type="button"
          class="button"
          data-opt={you ? "out" : "in"}
          onClick={you ? leave : () => setJoining(true)}
        >
          {you ? t.leave : t.join}
        </button>
      )}
      <details>
        <summary>{t.how}</summary>
        {t.method(min_deals, window).map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </details>
      {joining && (
        <Dialog title={t.title} onClose={() => setJoining(false)}>
          <NameForm submit={t.join} onName={join} refusals={refusals}>
            <p class="friends-note">{t.consent}</p>
          </NameForm>
        </Dialog>
      )}
    </section>
  );
}
