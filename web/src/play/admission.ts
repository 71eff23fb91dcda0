/** By what this browser enters a table: a link's token, a stored one, or with neither its cookie. */
import { useEffect, useState } from "preact/hooks";
import { type Admission, fetchView, type Trouble } from "../net/api";
import { mayPass } from "../net/connection";
import { dropToken, keepToken, ticketFor, tokenInAddress } from "../net/tickets";
import { onDevice } from "../net/transport";
import { enrolled } from "../player/player";
import { replaceFragment } from "../router";

/** Why someone finds himself without the seat that he expected. */
export type Loss = "badLink" | "displaced" | "requestGone";

export type Entry =
  | { step: "checking"; trouble?: Trouble }
  /** The link is to another seat than the browser's own. */
  | { step: "asking"; own: string; owner: string; token: string }
  | { step: "in"; admission: Admission; loss?: Loss };

const retryMs = 2000;

function ownAdmission(table: string): Admission {
  return ticketFor(table) ?? { table };
}

async function followLink(table: string, token: string): Promise<Entry> {
  const linked = await fetchView({ table, token });
  if (linked.trouble && mayPass(linked.trouble)) return { step: "checking", trouble: linked.trouble };
  if (linked.trouble) return { step: "in", admission: ownAdmission(table), loss: "badLink" };
  let own = await fetchView(ownAdmission(table));
  if (own.trouble === "notSeated") own = await fetchView({ table });
  if (own.trouble) return { step: "checking", trouble: own.trouble };
  const [name, owner] = [own.body.you?.name, linked.body.you?.name ?? ""];
  if (name !== undefined && name !== owner) return { step: "asking", own: name, owner, token };
  keepToken({ table, token });
  return { step: "in", admission: { table, token } };
}

export function useEntry(table: string) {
  const [entry, setEntry] = useState<Entry>({ step: "checking" });

  /** The token leaves the address, where it would be shared by mistake, only now: a reload must not lose it. */
  function settle(next: Entry) {
    if (next.step === "in" && location.hash) replaceFragment();
    setEntry(next);
  }

  useEffect(() => {
    let retry: number | undefined;
    let latest = 0;
    async function check() {
      clearTimeout(retry);
      const run = ++latest;
      if (!onDevice(table)) await enrolled();
      const token = tokenInAddress();
      const next: Entry = token ? await followLink(table, token) : { step: "in", admission: ownAdmission(table) };
      if (run !== latest) return;
      if (next.step === "checking") retry = setTimeout(check, retryMs);
      settle(next);
    }
    void check();
    const follow = () => tokenInAddress() && check();
    addEventListener("hashchange", follow);
    return () => {
      latest++;
      clearTimeout(retry);
      removeEventListener("hashchange", follow);
    };
  }, [table]);

  return {
    entry,
    /** Without a token, as the browser's own person. */
    enter: (token?: string) => settle({ step: "in", admission: token ? { table, token } : ownAdmission(table) }),
    /** Gives up a token that the server has refused, for the stored one or the cookie. */
    fallBack(refused: string, loss: Loss) {
      dropToken({ table, token: refused });
      setEntry({ step: "in", admission: ownAdmission(table), loss });
    },
  };
}
