import { useState } from "preact/hooks";
import { hasServer } from "../deployment";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { copies, isAhead } from "../net/copies";
import { useReply } from "../net/useReply";
import { Dialog } from "../ui/Dialog";
import { Page } from "../ui/Page";
import { deleteData, fetchPlayer } from "./api";
import { DeviceLink } from "./DeviceLink";
import { forgetPlayer } from "./player";
import { Transfer } from "./Transfer";
import "./player.css";

function Failure({ trouble }: { trouble?: Trouble }) {
  return trouble ? (
    <p class="friends-warning" role="alert">
      {texts().net.trouble[trouble]}
    </p>
  ) : null;
}

function Controls({ onDeleted }: { onDeleted: () => void }) {
  const t = texts().player;
  const [shown, show] = useState<"link" | "delete">();
  const [trouble, setTrouble] = useState<Trouble>();
  const close = () => show(undefined);

  async function erase() {
    const reply = await deleteData();
    setTrouble(reply.trouble);
    if (reply.trouble) return close();
    await forgetPlayer();
    onDeleted();
  }

  return (
    <>
      {hasServer && (
        <section class="you-part">
          <h2>{t.devices}</h2>
          <p>{t.aboutDevices}</p>
          <button type="button" class="button" data-add-device onClick={() => show("link")}>
            {t.addDevice}
          </button>
        </section>
      )}
      <section class="you-part">
        <h2>{t.data}</h2>
        <p>
          {hasServer && t.aboutData} {texts().device.aboutData} {hasServer && texts().device.keepFile}
        </p>
        <Transfer />
        <button type="button" class="button" data-delete onClick={() => show("delete")}>
          {t.delete}
        </button>
      </section>
      <Failure trouble={trouble} />
      {shown === "link" && (
        <Dialog title={t.addDevice} onClose={close}>
          <DeviceLink />
        </Dialog>
      )}
      {shown === "delete" && (
        <Dialog title={t.delete} onClose={close}>
          <div class="friends-stack">
            <p>{t.whatGoes}</p>
            {hasServer && <p>{t.whatStays}</p>}
            {copies().some(isAhead) && <p class="friends-warning">{t.whatWaits}</p>}
            <button type="button" class="button primary" data-confirm onClick={erase}>
              {t.deleteForGood}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

/** The screen at /you. */
export function You() {
  const t = texts().player;
  const asked = useReply(fetchPlayer);
  const [deleted, setDeleted] = useState(false);
  return (
    <Page title={t.title} lead={hasServer ? t.lead : texts().device.lead}>
      {asked.code === "no_cookie" && <p class="friends-warning">{t.noCookie}</p>}
      {deleted ? <p role="alert">{t.deleted}</p> : <Controls onDeleted={() => setDeleted(true)} />}
    </Page>
  );
}
