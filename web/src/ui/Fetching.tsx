/** What stands in for a part of the page that is on its way, or could not be fetched. */
import { useEffect, useState } from "preact/hooks";
import { base } from "../deployment";
import { uiTexts } from "../i18n/language";
import { Link, path } from "../router";
import { Backdrop } from "./Backdrop";
import "./fetching.css";

/** Most parts come sooner, and then nothing flashes. */
const slowMs = 500;
const patienceMs = 8000;

/**
 * Only a reload helps: a browser remembers a failed import, and an updated server has other parts.
 * With no network it would show the browser's own error page, so the host is asked first.
 */
function Reload() {
  const t = uiTexts();
  const [state, setState] = useState<"asking" | "unreachable">();
  async function reload() {
    setState("asking");
    const reply = await fetch(base, { cache: "no-store", signal: AbortSignal.timeout(patienceMs) }).catch(() => {});
    if (reply?.ok) location.reload();
    else setState("unreachable");
  }
  return (
    <>
      <p role="alert">{state === "unreachable" ? t.stillUnreachable : state ? t.loading : t.whyNotFetched}</p>
      <button type="button" class="button primary" data-reload onClick={reload}>
        {t.reload}
      </button>
    </>
  );
}

function useSlow(): boolean {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), slowMs);
    return () => clearTimeout(timer);
  }, []);
  return slow;
}

/** Within a screen or a dialog. */
export function FetchingInline({ failed }: { failed: boolean }) {
  const slow = useSlow();
  return (
    <div class="fetching" data-fetching={failed ? undefined : ""}>
      {failed ? <Reload /> : <p role="status">{slow && uiTexts().loading}</p>}
    </div>
  );
}

/** In place of a screen. An installed page has no button to go back, so it has the way to the first screen. */
export function Fetching({ failed }: { failed: boolean }) {
  const t = uiTexts();
  const slow = useSlow();
  return (
    <Backdrop>
      <div aria-live="polite" data-fetching={failed ? undefined : ""}>
        {(failed || slow) && (
          <div class="sheet dead-end">
            <h1>{failed ? t.notFetched : t.loading}</h1>
            {failed && <Reload />}
            {path.value !== "/" && (
              <Link href="/" class="button">
                {t.home}
              </Link>
            )}
          </div>
        )}
      </div>
    </Backdrop>
  );
}
