import { useRef } from "preact/hooks";
import type { Reply } from "../net/api";
import type { Write } from "../sheet/api";
import { useRequestId } from "../sheet/change";
import { useSending } from "../sheet/sending";
import type { TournamentView } from "../wire";
import type { OpenTournament } from "./live";

/**
 * Sends a form's change, as based on the tournament that the form was opened on. After a refusal
 * as stale the organiser has the newer one before him, so his next attempt is based on that.
 */
export function useWrite({ view, show, refresh }: OpenTournament, onDone?: () => void) {
  const base = useRef(view.seq);
  const idOf = useRequestId();
  const { send, ...state } = useSending<TournamentView>((changed) => {
    base.current = changed.seq;
    show(changed);
    onDone?.();
  });
  function write<T extends object>(content: T, route: (body: Write & T) => Promise<Reply<TournamentView>>) {
    send(async () => {
      const seq = base.current;
      const reply = await route({ ...content, id: idOf([content, seq]), seq });
      if (reply.trouble && reply.code === "stale") base.current = (await refresh())?.seq ?? seq;
      return reply;
    });
  }
  return { ...state, write };
}
