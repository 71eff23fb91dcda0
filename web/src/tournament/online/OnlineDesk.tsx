import { useState } from "preact/hooks";
import { SharedLink } from "../../friends/SharedLink";
import { texts } from "../../i18n/language";
import { call } from "../../net/api";
import { urlOf } from "../../router";
import { useRequestId } from "../../sheet/change";
import { useSending } from "../../sheet/sending";
import type { OnlineView } from "../../wire";
import { asOrganiser, screenOf } from "../api";
import { unfinished } from "../facts";
import type { OpenTournament } from "../live";
import { Refusal, RoundChoice } from "../parts";
import { Tables } from "../Tables";
import { Playing } from "./Playing";
import "./online.css";

/** The organiser invites, starts, and may play himself. The rest goes by itself. */
export function OnlineDesk({ open, online }: { open: OpenTournament; online: OnlineView }) {
  const t = texts().online;
  const { id, view } = open;
  const [picked, setPicked] = useState<number>();
  const last = view.drawn.at(-1);
  const round = (picked && view.drawn[picked - 1]) || last;
  const idOf = useRequestId();
  const { send, sending, failure } = useSending<unknown>(() => setPicked(undefined));

  function start() {
    send(async () => {
      const body = { seq: view.seq, id: idOf([view.seq]) };
      const reply = await call("POST /api/tournaments/{tournament}/rounds", { ...asOrganiser(id), body });
      await open.refresh();
      return reply;
    });
  }

  const people = view.ranking.filter(({ bot, out }) => !bot && !out);
  const present = people.filter(({ number }) => !online.free.includes(number)).map(({ name }) => name);
  const mayStart = view.drawn.length < view.rounds && (!last || unfinished(last).length === 0);
  return (
    <>
      {!last && <SharedLink link={urlOf(screenOf(id))} advice={t.inviteAdvice} />}
      <Playing open={open} online={online} />
      {mayStart && (
        <div class="desk-next">
          <p role="status" data-present>
            {last ? texts().tournament.roundFinished(last.number) : t.present(present, online.free.length)}
          </p>
          {people.length > 0 && (
            <button type="button" class="button primary" data-draw aria-disabled={sending} onClick={start}>
              {last ? t.startNow(last.number + 1) : t.start}
            </button>
          )}
        </div>
      )}
      <Refusal failure={failure} />
      {round && (
        <>
          <RoundChoice view={view} value={round.number} onChange={setPicked} />
          <Tables view={view} round={round} />
        </>
      )}
    </>
  );
}
