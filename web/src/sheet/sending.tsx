import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { language, texts } from "../i18n/language";
import type { Reply, Trouble } from "../net/api";
import type { Fault } from "../wire";

export interface Failure {
  trouble: Trouble;
  code?: string;
  /** The server's own words for it. */
  text?: Fault["text"];
}

export function reasonOf({ trouble, code = trouble, text }: Failure): string {
  const reasons: Partial<Record<string, string>> = texts().sheetRefusals;
  return text?.[language.value] ?? reasons[code] ?? texts().net.trouble[trouble];
}

export function Refusal({ failure }: { failure?: Failure }) {
  if (!failure) return null;
  return (
    <p class="sheet-refusal" role="alert" data-refusal>
      {reasonOf(failure)}
    </p>
  );
}

/** Counts the polls that the server has answered. */
export const answeredPolls = signal(0);

/** Sends one request at a time, and remembers why the last one failed. */
export function useSending<T>(onDone: (body: T) => void) {
  const underWay = useRef(false);
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<Failure>();
  async function send(ask: () => Promise<Reply<T>>) {
    if (underWay.current) return;
    underWay.current = true;
    setSending(true);
    setFailure(undefined);
    const reply = await ask();
    underWay.current = false;
    setSending(false);
    if (reply.trouble) setFailure(reply);
    else onDone(reply.body);
  }
  useEffect(() => {
    if (failure?.trouble !== "offline" || failure.code === "back") return;
    const before = answeredPolls.peek();
    return answeredPolls.subscribe((polls) => polls > before && setFailure({ trouble: "offline", code: "back" }));
  }, [failure]);
  return { send, sending, failure, forget: () => setFailure(undefined) };
}
