import { useEffect, useState } from "preact/hooks";
import type { Reply, Trouble } from "./api";

export interface Asked<T> {
  body?: T;
  trouble?: Trouble;
  code?: string;
  retry: () => void;
}

/** Asks once for as long as the component lives, and again on `retry`. */
export function useReply<T>(ask: () => Promise<Reply<T>>): Asked<T> {
  const [reply, setReply] = useState<Reply<T>>();
  function retry() {
    setReply(undefined);
    void ask().then(setReply);
  }
  useEffect(retry, []);
  return { ...reply, retry };
}
