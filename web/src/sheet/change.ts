import { useRef, useState } from "preact/hooks";
import type { Reply } from "../net/api";
import type { Sheet } from "../wire";
import { newId, type Write } from "./api";
import type { OpenSheet } from "./live";
import { useSending } from "./sending";

/** Names a request, by the same id for as long as its content stays the same. */
export function useRequestId(): (content: object) => string {
  const last = useRef({ content: "", id: "" });
  return (request) => {
    const content = JSON.stringify(request);
    if (content !== last.current.content) last.current = { content, id: newId() };
    return last.current.id;
  };
}

/**
 * Sends a form's change, as based on the sheet that the form was opened on. After a refusal
 * as stale the keeper has the newer sheet before him, so his next attempt is based on that.
 */
export function useChange({ id, sheet, show, refresh }: OpenSheet, onDone: () => void) {
  const [base, setBase] = useState(sheet);
  const idOf = useRequestId();
  const { send, ...state } = useSending<Sheet>((changed) => {
    show(changed);
    onDone();
  });
  function change<T extends object>(
    route: (sheet: string, body: Write & T) => Promise<Reply<Sheet>>,
    content: T,
    { seq } = base,
  ) {
    send(async () => {
      const reply = await route(id, { ...content, id: idOf(content), seq });
      if (reply.trouble && reply.code === "stale") setBase((await refresh()) ?? base);
      return reply;
    });
  }
  return { ...state, base, change };
}
