import { useEffect, useRef, useState } from "preact/hooks";
import { call, quickMs, type Trouble } from "../net/api";
import type { Asked } from "../net/useReply";
import type { TournamentView } from "../wire";
import { asOrganiser } from "./api";

/** A hall has one desk and one projector, but hundreds of phones. */
const pollMs = { desk: 3000, projector: 3000, follower: 10_000 };
/** Online, the next draw takes a player to a table where the clock runs. */
const onlinePollMs = 2000;
const finalPollMs = 30_000;

export type Reader = keyof typeof pollMs;

export interface LiveTournament extends Asked<TournamentView> {
  /** Shows the view that a change was answered with. */
  show: (view: TournamentView) => void;
  /** Fetches the view now, and returns it unless that failed. */
  refresh: () => Promise<TournamentView | undefined>;
}

/** A tournament that has arrived. */
export interface OpenTournament extends Pick<LiveTournament, "show" | "refresh"> {
  id: string;
  view: TournamentView;
}

/** A tournament, kept up to date while the tab is visible. Trouble leaves it standing. */
export function useTournament(id: string, reader: Reader): LiveTournament {
  const [body, setBody] = useState<TournamentView>();
  const [trouble, setTrouble] = useState<Trouble>();
  const latest = useRef<TournamentView | undefined>(undefined);
  const asking = useRef(false);
  const path = { tournament: id };

  function show(view: TournamentView) {
    latest.current = view;
    setBody(view);
    setTrouble(undefined);
  }

  async function refresh() {
    const before = latest.current;
    const reply = await (reader === "desk"
      ? call("GET /api/tournaments/{tournament}/desk", asOrganiser(id))
      : call("GET /api/tournaments/{tournament}", { path }));
    if (reply.trouble) return void setTrouble(reply.trouble);
    // A slow poll can arrive after the answer to a later change.
    if (latest.current === before || reply.body.seq >= (latest.current?.seq ?? 0)) show(reply.body);
    return latest.current;
  }

  async function retry() {
    if (asking.current) return;
    asking.current = true;
    const polled = latest.current && (await call("GET /api/tournaments/{tournament}/version", { path }, quickMs));
    if (polled && (polled.trouble || polled.body.version === latest.current?.version)) setTrouble(polled.trouble);
    else await refresh();
    asking.current = false;
  }

  const hopeless = trouble === "unknownTable" || trouble === "notSeated";
  useEffect(() => {
    if (hopeless) return;
    const poll = () => document.hidden || retry();
    let timer: number;
    function wait() {
      const ms =
        reader === "follower" && latest.current?.final
          ? finalPollMs
          : latest.current?.online
            ? onlinePollMs
            : pollMs[reader];
      // Phones that opened the page together drift apart.
      timer = setTimeout(tick, ms * (0.8 + 0.4 * Math.random()));
    }
    function tick() {
      poll();
      wait();
    }
    document.addEventListener("visibilitychange", poll);
    let followed = true;
    void retry().then(() => followed && wait());
    return () => {
      followed = false;
      clearTimeout(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [hopeless]);

  return { body, trouble, retry, show, refresh };
}
