import { texts } from "../i18n/language";
import { call } from "../net/api";
import { useReply } from "../net/useReply";
import { Link } from "../router";
import { Icon } from "../ui/Icon";
import "./offer.css";

/** The way to the open tables, on a server that has them. */
export function Offer() {
  const t = texts().strangers;
  const { body } = useReply(() => call("GET /api/address", {}));
  if (!body?.open_tables) return null;
  return (
    <Link href="/open" class="open-offer">
      <span>
        {t.nobodyAround} <b>{t.title}</b>
      </span>
      <Icon name="forward" />
    </Link>
  );
}
