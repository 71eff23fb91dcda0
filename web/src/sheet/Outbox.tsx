import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { call } from "../net/api";
import { hasCopy } from "../net/copies";
import { Dialog } from "../ui/Dialog";
import { useLasting } from "../ui/lasting";
import type { Clash, Sheet, Undoable } from "../wire";
import { csvAddress } from "./api";
import { type OpenSheet, pollMs } from "./live";
import { Meanwhile, RowAsItStands } from "./Meanwhile";
import { Refusal, reasonOf, useSending } from "./sending";
import { obstacle, syncSheet } from "./sync";
import "./outbox.css";

/** A row that is up within this time is never said to wait. */
const hiccupMs = 1500;

function Changes({ changes = [], sheet }: { changes?: Undoable[]; sheet: Sheet }) {
  const { kinds } = texts().sheetOutbox;
  return (
    <>
      {changes.map(({ kind, row, names = [] }, index) =>
        row ? (
          <RowAsItStands key={index} line={row} sheet={sheet} lead={kind === "row" ? undefined : kinds[kind]} />
        ) : (
          <p key={index}>{[kind !== "row" && kinds[kind], names.join(", ")].filter(Boolean).join(" · ")}</p>
        ),
      )}
    </>
  );
}

/** Asks what is to become of the changes that the server has not taken. */
function Decision({ open: { id, sheet, refresh }, clash }: { open: OpenSheet; clash: Clash }) {
  const t = texts().sheetOutbox;
  const [dropping, setDropping] = useState(false);
  const { send, sending, failure } = useSending(refresh);
  const decide = (insist: boolean) =>
    send(() =>
      call("POST /api/device/sheets/{sheet}/decision", {
        path: { sheet: id },
        body: { version: sheet.version, insist },
      }),
    );
  const reasons: Partial<Record<string, string>> = t.reasons;
  const mayInsist = clash.code === "stale" || clash.code === "went_back";
  return (
    <div class="sheet-stack clash">
      <p>{reasons[clash.code] ?? `${t.refused} ${reasonOf({ trouble: "refused", code: clash.code })}`}</p>
      {clash.theirs && (
        <Meanwhile title={texts().sheetKeeper.meanwhile.written}>
          <Changes changes={clash.theirs} sheet={sheet} />
        </Meanwhile>
      )}
      {clash.mine && (
        <div class="meanwhile" data-mine>
          <b>{t.mine}</b>
          <Changes changes={clash.mine} sheet={sheet} />
        </div>
      )}
      <Refusal failure={failure} />
      {dropping ? (
        <>
          <p role="alert">{t.reallyDrop(clash.commands.length)}</p>
          <a class="button" href={csvAddress(id)} download>
            {texts().sheetPage.csvFirst}
          </a>
          <div class="sheet-actions">
            <button
              type="button"
              class="button primary"
              data-confirm
              aria-disabled={sending}
              onClick={() => decide(false)}
            >
              {t.drop}
            </button>
            <button type="button" class="button" onClick={() => setDropping(false)}>
              {t.back}
            </button>
          </div>
        </>
      ) : (
        <div class="sheet-actions">
          {mayInsist && (
            <button type="button" class="button" data-keep-mine aria-disabled={sending} onClick={() => decide(true)}>
              {t.insist}
            </button>
          )}
          <button type="button" class="button" data-drop-mine onClick={() => setDropping(true)}>
            {t.drop} …
          </button>
        </div>
      )}
    </div>
  );
}

function ClashNotice({ open, clash }: { open: OpenSheet; clash: Clash }) {
  const t = texts().sheetOutbox;
  const [looking, setLooking] = useState(false);
  return (
    <>
      <div class="sheet-refusal clash-notice" data-clash>
        <p role="alert">{t.held}</p>
        <button type="button" class="button" onClick={() => setLooking(true)}>
          {t.look}
        </button>
      </div>
      {looking && (
        <Dialog title={t.title} onClose={() => setLooking(false)}>
          <Decision key={open.sheet.version} open={open} clash={clash} />
        </Dialog>
      )}
    </>
  );
}

/** Keeps a keeper's copy of the sheet in step with the server, and says what waits in it. */
export function Outbox({ open, onSynced }: { open: OpenSheet; onSynced: () => void }) {
  const t = texts().sheetOutbox;
  const { id, sheet } = open;
  const { waiting = [], clash } = sheet;
  useEffect(() => {
    const sync = () => syncSheet(id).then(onSynced);
    void sync();
    // A clash stands until the keeper does something.
    const timer = clash ? undefined : setInterval(() => document.hidden || sync(), pollMs);
    return () => clearInterval(timer);
  }, [sheet.version]);
  const waits = useLasting(waiting.length > 0, hiccupMs);
  const trouble = hasCopy(id) ? obstacle.value : undefined;
  if (clash) return <ClashNotice open={open} clash={clash} />;
  const rows = waiting.filter((kind) => kind === "row").length;
  return (
    <p class="outbox" role="status" data-outbox>
      {(waits || trouble) && (waiting.length === 0 ? t.away : rows > 0 ? t.rowsWait(rows) : t.changesWait)}
      {trouble && trouble !== "offline" && ` ${texts().net.trouble[trouble]}`}
    </p>
  );
}
