import { SharedLink } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import type { Admission } from "../net/api";
import { seatLink, tableLink } from "../net/tickets";
import { useReply } from "../net/useReply";
import { urlOf } from "../router";
import { Pending } from "../ui/Pending";
import { fetchLinkSecret } from "./api";
import { formatLink } from "./link";

/** The player's private link, which leads to the first screen or to a table. Without cookies it carries only the seat. */
export function DeviceLink({ at }: { at?: Admission }) {
  const t = texts().player;
  const asked = useReply(fetchLinkSecret);
  const address = at ? tableLink(at.table) : urlOf("/");
  const seatOnly = asked.code === "no_cookie" && at?.token && seatLink({ table: at.table, token: at.token });
  const link = asked.body ? formatLink(address, { secret: asked.body.link, seat: at?.token }) : seatOnly;
  if (!link) return <Pending asked={asked} />;
  return (
    <div class="friends-stack">
      <p class="friends-warning">{t.keepPrivate}</p>
      <SharedLink link={link} advice={at ? texts().friends.moveAdvice : t.linkAdvice} />
    </div>
  );
}
