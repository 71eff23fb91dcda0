import { useEffect, useState } from "preact/hooks";
import { call, type Reply } from "../net/api";
import type { Question } from "./link";

/** A phone may think for many seconds about a first card. */
const patienceMs = 90_000;

export const fetchPosition = (body: Question & { text?: string }, signal?: AbortSignal) =>
  call("POST /api/advice/position", { body, signal });

export const fetchRanking = (body: Question, signal: AbortSignal) => call("POST /api/advice", { body, signal });

/** Asks again whenever `key` changes, and gives up what was asked before. Until the answer comes, the last is `stale`. */
export function useLatest<T>(key: string, ask: (signal: AbortSignal) => Promise<Reply<T>>) {
  const [attempt, setAttempt] = useState(0);
  const [last, setLast] = useState<{ asked: string; reply: Reply<T> }>();
  const asked = `${attempt} ${key}`;
  useEffect(() => {
    let wanted = true;
    const asking = new AbortController();
    const timer = setTimeout(() => asking.abort(), patienceMs);
    void ask(asking.signal).then((reply) => wanted && setLast({ asked, reply }));
    return () => {
      wanted = false;
      clearTimeout(timer);
      asking.abort();
    };
  }, [asked]);
  const stale = last?.asked !== asked;
  return {
    body: last && !last.reply.trouble ? last.reply.body : undefined,
    failure: !stale && last?.reply.trouble ? last.reply : undefined,
    stale,
    retry: () => setAttempt(attempt + 1),
  };
}
