import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { deviceFull } from "../core/client";
import { keepAttempt } from "../daily/attempt";
import { Join } from "../friends/Join";
import { hasColumn, withNames } from "../friends/visit";
import { texts } from "../i18n/language";
import type { Admission, Trouble } from "../net/api";
import { Connection } from "../net/connection";
import { takeSeat } from "../net/seats";
import { keepToken, offer, stopOffering } from "../net/tickets";
import { onDevice } from "../net/transport";
import { WhoseLink } from "../player/WhoseLink";
import { Link } from "../router";
import { noteLedTo } from "../tournament/online/led";
import { Backdrop, DeadEnd } from "../ui/Backdrop";
import { type Loss, useEntry } from "./admission";
import { Banner } from "./Banner";
import { Room } from "./Room";
import "./play.css";

function Connecting({ trouble }: { trouble?: Trouble }) {
  const t = texts().net;
  return (
    <Backdrop>
      <div class="connecting">
        <h1>{trouble ? t.trouble[trouble] : t.connecting}</h1>
        {/* An installed page has no button to go back, and the server may stay away. */}
        <Link href="/" class="button">
          {texts().ui.home}
        </Link>
      </div>
    </Backdrop>
  );
}

interface Props {
  admission: Admission;
  loss?: Loss;
  onToken: (token: string) => void;
  onRefused: (token: string, loss: Loss) => void;
}

function Connected({ admission: { table, token }, loss, onToken, onRefused }: Props) {
  const [watching, setWatching] = useState(false);
  const [joining, setJoining] = useState(false);
  const connection = useMemo(() => new Connection({ table, token }), [table, token]);
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);

  const received = connection.view.value;
  const view = useMemo(() => received && withNames(received), [received]);
  const member = !!view && hasColumn(view);
  useEffect(() => {
    if (!view || !member) return;
    setWatching(false);
    if (view.tournament) noteLedTo(table);
    if (view.daily)
      keepAttempt(view.game.rules === "classic" ? "classic" : "basic", { table, token, date: view.daily });
    else offer(table);
  }, [connection, member]);

  // A seat that is held by the cookie goes without any refusal: the view just ceases to name its person.
  const atStake = useRef<Loss>(undefined);
  if (view?.you) atStake.current = member ? "displaced" : "requestGone";
  const lost = view?.you ? undefined : (atStake.current ?? loss);
  useEffect(() => {
    if (view && lost) stopOffering(table);
  }, [!view, lost]);

  const rejection = connection.rejection.value;
  useEffect(() => {
    if (rejection === "unknownTable") stopOffering(table);
    else if (rejection && token) onRefused(token, atStake.current ?? "displaced");
  }, [connection, rejection]);

  // The socket may show the seat before the reply brings its token, and would then be replaced in mid-deal.
  async function join(name: string) {
    setJoining(true);
    const reply = await takeSeat(table, name, view?.evening.may_ask_for_chair);
    setJoining(false);
    if (reply.trouble) return reply;
    keepToken({ table, token: reply.body.token });
    onToken(reply.body.token);
    return undefined;
  }

  const t = texts().net;
  if (rejection === "unknownTable") return <DeadEnd title={t.trouble.unknownTable} advice={t.checkLink} />;
  if (rejection && !token) return <DeadEnd title={texts().online.sealedTable} advice={texts().online.sealed} />;
  if (!view && connection.trouble.value === "fault") return <DeadEnd title={t.noTable} advice={t.trouble.fault} />;
  return (
    <>
      {!view ? (
        <Connecting />
      ) : (member || watching || view.public || view.tournament) && !joining ? (
        <Room visit={{ table, token, view, act: connection.act, askForSeat: () => setWatching(false) }} />
      ) : (
        <Join
          view={view}
          warning={lost && texts().friends.lost[lost]}
          onName={join}
          onWatch={() => setWatching(true)}
        />
      )}
      <Banner connection={connection} diskFull={onDevice(table) && deviceFull.value} />
    </>
  );
}

/** The screen at /t/TABLE. */
export function Play({ table }: { table: string }) {
  const t = texts().player;
  const { entry, enter, fallBack } = useEntry(table);
  if (entry.step === "checking") return <Connecting trouble={entry.trouble} />;
  if (entry.step === "in") return <Connected {...entry} onToken={enter} onRefused={fallBack} />;
  return (
    <WhoseLink
      owner={entry.owner}
      situation={t.hasSeat(entry.own || texts().friends.host)}
      keep={t.keepSeat}
      take={t.borrowSeat}
      consequence={t.borrowing}
      onKeep={() => enter()}
      onTake={() => enter(entry.token)}
    />
  );
}
