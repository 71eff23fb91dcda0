import { useEffect, useState } from "preact/hooks";
import type { Reply, Trouble } from "./api";

export interface Asked<T> {
  body?: T;
  trouble?: Trouble;
  code?: string;
  retry: () => void;
}

/** Asks at first, on `retry`, and whenever `keys` change, in which case it shows the last answer meanwhile. */
export function useReply<T>(ask: () => Promise<Reply<T>>, keys: unknown[] = []): Asked<T> {
  const [reply, setReply] = useState<Reply<T>>();
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    void ask().then((answer) => wanted && setReply(answer));
    return () => {
      wanted = false;
    };
  }, [attempt, ...keys]);
  function retry() {
    setReply(undefined);
    setAttempt((before) => before + 1);
  }
  return { ...reply, retry };
}
