import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { replaceFragment } from "../router";
import { Backdrop } from "../ui/Backdrop";
import { Pending } from "../ui/Pending";
import { addDevice, fetchLinkOwner } from "./api";
import { type LinkSecrets, linkInAddress } from "./link";
import { serverPlayer } from "./player";
import { WhoseLink } from "./WhoseLink";

interface Props {
  link: LinkSecrets;
  /** Goes on to the link's address, with its seat or without. */
  onDone: (seat?: string) => void;
}

function AddDevice({ link: { secret, seat }, onDone }: Props) {
  const t = texts().player;
  const [owner, setOwner] = useState<string>();
  const [failure, setFailure] = useState<{ trouble: Trouble; code?: string }>();

  async function add(merge: boolean) {
    const reply = await addDevice(secret, merge);
    if (reply.trouble) return setFailure(reply);
    serverPlayer.value = reply.body;
    onDone(seat);
  }

  async function begin() {
    setFailure(undefined);
    const reply = await fetchLinkOwner(secret);
    if (reply.trouble) return reply.code === "no_cookie" && seat ? onDone(seat) : setFailure(reply);
    if (reply.body.same) onDone(seat);
    else if (serverPlayer.value?.rounds.length) setOwner(reply.body.name);
    else await add(false);
  }

  useEffect(() => void begin(), []);

  const final = failure?.code === "no_link" ? t.noLink : failure?.code === "no_cookie" && t.noCookie;
  if (owner !== undefined && !failure) {
    return (
      <WhoseLink
        owner={owner}
        situation={t.hasRounds}
        keep={t.keepMine}
        take={t.merge}
        consequence={t.merging}
        onKeep={() => onDone()}
        onTake={() => add(true)}
      />
    );
  }
  return (
    <Backdrop>
      <div class="sheet dead-end">
        <h1>{t.addDevice}</h1>
        {final ? (
          <>
            <p role="alert">{final}</p>
            <button type="button" class="button primary" onClick={() => onDone()}>
              {t.goOn}
            </button>
          </>
        ) : (
          <Pending asked={{ trouble: failure?.trouble, retry: begin }} />
        )}
      </div>
    </Backdrop>
  );
}

/** Settles a private link in the address before any screen is shown. It stays there until then, so a reload loses nothing. */
export function AfterPrivateLink({ children }: { children: ComponentChildren }) {
  const [link, setLink] = useState(linkInAddress);
  useEffect(() => {
    const follow = () => setLink(linkInAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  function done(seat?: string) {
    replaceFragment(seat);
    setLink(undefined);
  }

  return link ? <AddDevice key={link.secret} link={link} onDone={done} /> : children;
}
