import { useEffect, useState } from "preact/hooks";
import { hasCopy } from "../net/copies";
import { replaceFragment } from "../router";
import { takeUpPen } from "./api";
import type { Live } from "./live";
import { dropPen, keepPen, penFor, shelf } from "./shelf";
import { syncSheet } from "./sync";

const retryMs = 3000;

/**
 * Takes up the token of a keeper's link, which replaces a stored one only once it has proved good. Until then it
 * stays in the address, so that a reload over a bad connection does not lose it. A stored token that is refused is dropped.
 */
export function usePen(id: string, { body: sheet, show }: Live) {
  const [refused, setRefused] = useState(false);
  const [held, setHeld] = useState(() => Boolean(penFor(id) ?? shelf().find((seen) => seen.id === id)?.keeper));
  const keeper = sheet?.you.keeper;
  if (keeper && !held) setHeld(true);

  useEffect(() => {
    if (!sheet) return;
    let again: number | undefined;
    async function takeUp() {
      const linked = location.hash.match(/^#([\w-]+)$/)?.[1];
      const pen = linked ? { sheet: id, token: linked } : penFor(id);
      // A copy takes a stored pen up when it syncs.
      if (!pen || (!linked && hasCopy(id))) return;
      const reply = await takeUpPen(pen);
      if (reply.trouble && reply.trouble !== "notSeated") {
        if (linked && reply.trouble !== "fault") again = setTimeout(takeUp, retryMs);
        return;
      }
      if (location.hash === `#${linked}`) replaceFragment();
      if (linked) setRefused(Boolean(reply.trouble));
      if (reply.trouble) return dropPen(pen);
      keepPen(pen);
      // The server's sheet lacks what waits in a copy, which the new pen may now take up.
      if (hasCopy(id)) await syncSheet(id);
      else show(reply.body);
    }
    takeUp();
    addEventListener("hashchange", takeUp);
    return () => {
      clearTimeout(again);
      removeEventListener("hashchange", takeUp);
    };
  }, [Boolean(sheet)]);

  return { refused, lost: held && sheet !== undefined && !keeper };
}
