import { useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { saveFile } from "../net/downloads";
import { urlOf } from "../router";
import { Dialog } from "../ui/Dialog";
import { type FileFault, type Imported, readDataFile, writeDataFile } from "./dataFile";
import { formatLink } from "./link";

/** Settings are read when the page starts, so it starts anew: by the private link, if the file has one for this server. */
function restart({ server }: Imported) {
  const home = urlOf("/");
  location.assign(server?.origin === location.origin ? formatLink(home, { secret: server.link }) : home);
}

/** The buttons that download and read in the file with all of a player's data. */
export function Transfer() {
  const t = texts().device;
  const [failure, setFailure] = useState<FileFault | "withoutServer">();
  const [imported, setImported] = useState<Imported>();
  const picker = useRef<HTMLInputElement>(null);

  async function download() {
    const { text, trouble } = await writeDataFile();
    setFailure(trouble && "withoutServer");
    saveFile(new Blob([text], { type: "application/json" }), "schafkopf-data.json");
  }

  async function upload(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    if (!file) return;
    const outcome = await readDataFile(file);
    input.value = "";
    setFailure(typeof outcome === "string" ? outcome : undefined);
    if (typeof outcome !== "string") setImported(outcome);
  }

  const elsewhere = imported?.server && imported.server.origin !== location.origin && imported.server;
  return (
    <>
      <button type="button" class="button" data-download onClick={download}>
        {texts().player.download}
      </button>
      <button type="button" class="button" onClick={() => picker.current?.click()}>
        {t.upload}
      </button>
      <input type="file" hidden ref={picker} data-upload onChange={(event) => upload(event.currentTarget)} />
      {failure && (
        <p class="friends-warning" role="alert">
          {t.failures[failure]}
        </p>
      )}
      {imported && (
        <Dialog title={t.imported} onClose={() => restart(imported)}>
          <div class="friends-stack" data-imported>
            <p>{t.added}</p>
            {imported.diverged > 0 && <p class="friends-warning">{t.diverged(imported.diverged)}</p>}
            {elsewhere && <p>{t.stayOn(elsewhere.origin)}</p>}
            <button type="button" class="button primary" data-confirm onClick={() => restart(imported)}>
              {texts().ui.home}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
