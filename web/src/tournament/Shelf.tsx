import { texts } from "../i18n/language";
import { Link } from "../router";
import { dateOf } from "../sheet/names";
import { Icon } from "../ui/Icon";
import type { ListedTournament } from "../wire";
import { listing } from "./listing";

/** The reader's tournaments on the page of score sheets. */
export function Shelf({ tournaments = [] }: { tournaments?: ListedTournament[] }) {
  if (tournaments.length === 0) return null;
  return (
    <nav class="shelf" aria-label={texts().tournament.yourTournaments}>
      {tournaments.map(listing).map(({ id, href, title, state, at }) => (
        <Link key={id} href={href}>
          <span>
            <b>{title}</b>
            <small>
              {dateOf(at)} · {state}
            </small>
          </span>
          <Icon name="forward" />
        </Link>
      ))}
    </nav>
  );
}
