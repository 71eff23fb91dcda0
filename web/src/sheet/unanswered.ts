/** Finds out what became of a row that was sent without an answer. */
import { useEffect, useRef, useState } from "preact/hooks";
import type { Reply } from "../net/api";
import { localStore } from "../storage";
import type { Sheet } from "../wire";
import { deleteRow, saveRow } from "./api";
import { type Draft, entryOf } from "./draft";
import type { OpenSheet } from "./live";
import { stored } from "./shelf";

const retryMs = 1000;
/** No sheet has this seq, so a write with it is answered if it is a repeat, and else refused as stale. */
const onlyIfRepeat = -1;

/** Sends a draft, or the deletion of its row. One that is no longer whole can only ask whether its id is taken. */
export function sendDraft(sheet: string, draft: Draft, seq = draft.seq): Promise<Reply<Sheet>> {
  const { id, row } = draft;
  if (draft.deleting && row) return deleteRow(sheet, { id: `${id}-delete`, seq }, row);
  const entry = entryOf(draft);
  return saveRow(sheet, { ...(typeof entry === "string" ? { kind: "free" } : entry), id, seq }, row);
}

/** "earlier": it was saved as it stood before a later edit. */
export type Outcome = "saved" | "earlier" | "missing";

/** Asks, without writing, until the server says whether it has the draft, and again after each change of the sheet. */
export function useOutcome(open: OpenSheet, draft: Draft | undefined, onKnown: (outcome: Outcome) => void) {
  const latest = useRef(onKnown);
  latest.current = onKnown;
  useEffect(() => {
    if (!draft) return;
    let wanted = true;
    const ask = async () => {
      const reply = await sendDraft(open.id, draft, onlyIfRepeat);
      if (!wanted) return;
      if (!reply.trouble) {
        open.show(reply.body);
        latest.current("saved");
      } else if (reply.code === "id_reused") latest.current("earlier");
      else if (reply.code === "stale") latest.current("missing");
      else timer = setTimeout(ask, 2 * retryMs);
    };
    let timer = setTimeout(ask, retryMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [draft?.id, JSON.stringify(draft?.fields), open.sheet.seq]);
}

/** The drafts that were discarded while they might be on the sheet. They outlast a reload until that is known. */
export function useDiscarded(open: OpenSheet, onSaved: (draft: Draft) => void) {
  const key = `discarded:${open.id}`;
  const [discarded, setDiscarded] = useState(() => stored<Draft[]>(key) ?? []);
  function keep(drafts: Draft[]) {
    if (drafts.length > 0) localStore.setItem(key, JSON.stringify(drafts));
    else localStore.removeItem(key);
    setDiscarded(drafts);
  }
  const [first, ...rest] = discarded;
  useOutcome(open, first, (outcome) => {
    if (first && outcome !== "missing") onSaved(first);
    keep(rest);
  });
  return { discarded, discard: (draft: Draft) => keep([...discarded, draft]) };
}
