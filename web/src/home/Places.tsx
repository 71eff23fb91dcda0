import { hasServer } from "../deployment";
import { texts } from "../i18n/language";
import { Link } from "../router";
import { Icon } from "../ui/Icon";

const icons = { puzzles: "riddle", daily: "calendar", games: "chart", sheet: "pencil", rules: "book" } as const;

/** The daily deals are the same for all, which takes a server. */
const places = (Object.keys(icons) as (keyof typeof icons)[]).filter((place) => hasServer || place !== "daily");

/** The ways to the other screens. Each name is also an address. */
export function Places() {
  const t = texts().home;
  return (
    <nav class="home-places">
      {places.map((place) => (
        <Link key={place} href={`/${place}`}>
          <Icon name={icons[place]} />
          {t.places[place]}
        </Link>
      ))}
    </nav>
  );
}
