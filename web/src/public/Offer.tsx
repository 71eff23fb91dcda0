import { Signpost } from "../friends/Signpost";
import { texts } from "../i18n/language";
import { call } from "../net/api";
import { useReply } from "../net/useReply";

/** The way to the open tables, on a server that has them. */
export function Offer() {
  const t = texts().strangers;
  const { body } = useReply(() => call("GET /api/address", {}));
  if (!body?.open_tables) return null;
  return <Signpost href="/open" question={t.nobodyAround} answer={t.title} />;
}
