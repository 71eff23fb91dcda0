import { texts } from "../i18n/language";
import { Link } from "../router";
import { Dialog } from "../ui/Dialog";

/** Says where friends' tables come from, on a site that has none. */
export function NoServer({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={texts().friends.withFriends} onClose={onClose}>
      <div class="friends-stack" data-no-server>
        {texts().device.noServer.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
        <Link href="/sheet" class="button">
          {texts().home.places.sheet}
        </Link>
      </div>
    </Dialog>
  );
}
