import { hasServer } from "../deployment";
import { texts } from "../i18n/language";
import { lazy } from "../lazy";
import { Link } from "../router";
import { DeadEnd } from "../ui/Backdrop";
import { Page } from "../ui/Page";
import { Following } from "./Following";

// Most who come are players with a phone, who need none of these.
const Create = lazy(async () => (await import("./Create")).Create);
const Desk = lazy(async () => (await import("./Desk")).Desk);
const Print = lazy(async () => (await import("./Print")).Print);
const Projector = lazy(async () => (await import("./Projector")).Projector);

function NoServer() {
  const t = texts().tournament;
  return (
    <Page title={t.tournament}>
      {t.noServer.map((paragraph) => (
        <p key={paragraph} data-no-server>
          {paragraph}
        </p>
      ))}
      <Link href="/sheet" class="button">
        {texts().home.places.sheet}
      </Link>
    </Page>
  );
}

/** The screens below /tournament. `address` is the rest of the path, such as "/ID/seating/2". */
export function Tournament({ address }: { address: string }) {
  const [, id, part, round] = address.split("/");
  if (!hasServer) return <NoServer />;
  if (!id) return <Create />;
  if (!part) return <Following key={id} id={id} />;
  if (part === "desk") return <Desk key={id} id={id} />;
  if (part === "projector") return <Projector key={id} id={id} />;
  if (part === "seating" || part === "sheets" || part === "ranking")
    return <Print key={address} id={id} paper={part} round={Number(round)} />;
  return <DeadEnd title={texts().net.noPage} />;
}
