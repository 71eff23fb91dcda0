import { useEffect, useRef, useState } from "preact/hooks";
import type { Trouble } from "../net/api";
import { hasCopy } from "../net/copies";
import type { Asked } from "../net/useReply";
import type { Sheet } from "../wire";
import { fetchSheet, fetchVersion, readerToken } from "./api";
import { answeredPolls } from "./sending";
import { syncCopy } from "./sync";

export const pollMs = 2000;

export interface Live extends Asked<Sheet> {
  /** Shows the sheet that a change was answered with. */
  show: (sheet: Sheet) => void;
  /** The server's database has lost changes that this page had shown. */
  wentBack: boolean;
  /** Fetches the sheet now, and returns it unless that failed. */
  refresh: () => Promise<Sheet | undefined>;
}

/** A sheet that has arrived, for the forms that change it. */
export interface OpenSheet extends Pick<Live, "show" | "refresh"> {
  id: string;
  sheet: Sheet;
}

/** A sheet with its current evening's rows, kept up to date while the tab is visible. Trouble leaves it standing. */
export function useLiveSheet(id: string): Live {
  const [body, setBody] = useState<Sheet>();
  const [trouble, setTrouble] = useState<Trouble>();
  const [wentBack, setWentBack] = useState(false);
  const latest = useRef<Sheet | undefined>(undefined);
  const asking = useRef(false);

  function show(sheet: Sheet) {
    // A slow poll can arrive after the answer to a later change.
    if (sheet.seq >= (latest.current?.seq ?? 0)) latest.current = sheet;
    setBody(latest.current);
    setTrouble(undefined);
  }

  async function catchUp(): Promise<Trouble | undefined> {
    if (latest.current) {
      const polled = await fetchVersion(id);
      if (polled.trouble || polled.body.version === latest.current.version) return polled.trouble;
    }
    return load();
  }

  async function load(synced = false): Promise<Trouble | undefined> {
    const token = readerToken(id);
    const { seq: reached = 0, clash } = latest.current ?? {};
    const reply = await fetchSheet(id);
    // What the reader is to the round depends on the token, though the seq does not.
    if (token !== readerToken(id)) return load();
    if (!reply.trouble && reply.body.seq < reached) {
      // A copy that has just been made may lack a row that went straight to the server.
      if (!clash && !synced && hasCopy(id)) return (await syncCopy(id)) ? load(true) : "offline";
      latest.current = undefined;
      // After a clash the keeper may have dropped his own.
      if (!clash) setWentBack(true);
    }
    if (!reply.trouble) show(reply.body);
    return reply.trouble;
  }

  const refresh = async () => ((await load()) ? undefined : latest.current);

  async function retry() {
    if (asking.current) return;
    asking.current = true;
    const met = await catchUp();
    setTrouble(met);
    if (!met) answeredPolls.value++;
    asking.current = false;
  }

  const hopeless = trouble === "fault" || trouble === "unknownTable";
  useEffect(() => {
    if (hopeless) return;
    const poll = () => document.hidden || retry();
    const timer = setInterval(poll, pollMs);
    document.addEventListener("visibilitychange", poll);
    retry();
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", poll);
    };
  }, [hopeless]);

  return { body, trouble, retry, show, refresh, wentBack };
}
