import { useRef } from "preact/hooks";
import { settledRules } from "../choosing/chosen";
import { texts } from "../i18n/language";
import type { Reply } from "../net/api";
import { navigate } from "../router";
import { localStore } from "../storage";
import { newId, openSheet } from "./api";
import { Refusal, useSending } from "./sending";
import type { Pen } from "./shelf";

const maxBytes = 1 << 20;

/** The same file gets the same id, and so the same sheet. The pen follows from the id, which therefore is random. */
function idOf(bytes: Uint8Array): string {
  // Plain http has no `crypto.subtle`.
  const sum = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5) >>> 0;
  const key = `season:${bytes.length}:${sum}`;
  const id = localStore.getItem(key) ?? newId();
  localStore.setItem(key, id);
  return id;
}

async function open(file: File): Promise<Reply<Pen>> {
  if (file.size > maxBytes) return { trouble: "tooLarge", code: "large_file" };
  const content = await file.arrayBuffer().catch(() => undefined);
  if (!content?.byteLength) return { trouble: "refused", code: "empty_file" };
  const bytes = new Uint8Array(content);
  const csv = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return openSheet({ id: idOf(bytes), csv, rules: await settledRules() });
}

/** Makes a sheet of a CSV that was downloaded from one. */
export function ReadSeason() {
  const t = texts().sheetPage;
  const picker = useRef<HTMLInputElement>(null);
  const { send, sending, failure } = useSending<Pen>(({ sheet }) => navigate(`/sheet/${sheet}`));
  async function pick(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) await send(() => open(file));
    // Otherwise the mended file could not be picked again.
    input.value = "";
  }
  return (
    <div class="read-season">
      <button type="button" aria-disabled={sending} onClick={() => picker.current?.click()}>
        {sending ? texts().ui.loading : t.readSeason}
      </button>
      <input type="file" hidden ref={picker} data-season onChange={(event) => pick(event.currentTarget)} />
      <Refusal failure={failure} />
    </div>
  );
}
