import "./storage-notice.css";
import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { unsaved } from "../storage";

/** Says once that the browser keeps nothing. The live region is there from the start, so that it is announced. */
export function StorageNotice() {
  const t = texts().ui;
  const [read, setRead] = useState(false);
  return (
    <div class="storage-notice" aria-live="polite">
      {unsaved.value && !read && (
        <p>
          {t.unsaved}
          <button type="button" class="button" onClick={() => setRead(true)}>
            {t.understood}
          </button>
        </p>
      )}
    </div>
  );
}
