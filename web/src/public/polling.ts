import { useEffect, useState } from "preact/hooks";
import type { Reply } from "../net/api";
import type { Asked } from "../net/useReply";
import { enrolment } from "../player/player";

/** Asks as the player, and again after each `ms` while the page is in view. The last answer stays through a failure. */
export function usePolled<T>(ask: () => Promise<Reply<T>>, ms: number): Asked<T> {
  const [asked, setAsked] = useState<Omit<Asked<T>, "retry">>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let timer: number | undefined;
    let wanted = true;
    async function poll() {
      await enrolment();
      const reply = document.hidden && timer ? undefined : await ask();
      if (!wanted) return;
      if (reply) setAsked(({ body }) => ({ body, ...reply }));
      if (!reply?.trouble || reply.code !== "not_public") timer = setTimeout(poll, ms);
    }
    void poll();
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [attempt]);
  return { ...asked, retry: () => setAttempt((count) => count + 1) };
}
