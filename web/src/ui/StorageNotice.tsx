import "./notice.css";
import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { unsaved } from "../storage";

/** Says once that the browser keeps nothing. The live region is there from the start, so that it is announced. */
export function StorageNotice() {
  const t = texts().ui;
  const [read, setRead] = useState(false);
  return (
    <div class="notices" aria-live="polite">
      {unsaved.value && !read && (
        <div class="notice" data-unsaved>
          <p>{t.unsaved}</p>
          <button type="button" class="button" onClick={() => setRead(true)}>
            {t.understood}
          </button>
        </div>
      )}
    </div>
  );
}
