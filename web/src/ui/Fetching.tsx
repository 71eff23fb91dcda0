/** What stands in for a part of the page that is on its way, or could not be fetched. */
import { useState } from "preact/hooks";
import { base } from "../deployment";
import { languageFailed, uiTexts } from "../i18n/language";
import { Link, path } from "../router";
import { Backdrop } from "./Backdrop";
import "./fetching.css";
import "./notice.css";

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

/** Within a screen or a dialog. */
export function FetchingInline({ failed }: { failed: boolean }) {
  return <div class="not-fetched">{failed ? <Reload /> : <Waiting />}</div>;
}

function Waiting() {
  return (
    <p class="fetching" role="status">
      {uiTexts().loading}
    </p>
  );
}

/** In place of a screen. An installed page has no button to go back, so it has the way to the first screen. */
export function Fetching({ failed }: { failed: boolean }) {
  const t = uiTexts();
  return (
    <Backdrop>
      <div class={failed ? "sheet dead-end" : "sheet dead-end fetching"}>
        {failed ? (
          <>
            <h1>{t.notFetched}</h1>
            <Reload />
          </>
        ) : (
          <Waiting />
        )}
        {path.value !== "/" && (
          <Link href="/" class="button">
            {t.home}
          </Link>
        )}
      </div>
    </Backdrop>
  );
}

/** The page goes on in the language that it has. */
export function LanguageNotice() {
  if (!languageFailed.value) return null;
  const t = uiTexts();
  function dismiss() {
    languageFailed.value = false;
  }
  return (
    <section class="notices" aria-label={t.language}>
      <div class="notice">
        <Reload />
        <button type="button" class="button" onClick={dismiss}>
          {t.understood}
        </button>
      </div>
    </section>
  );
}
