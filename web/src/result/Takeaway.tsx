import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { copy } from "../ui/clipboard";

/** The finished deal as text, for a chat or a file. */
export function Takeaway({ record, name }: { record: string; name: string | number }) {
  const t = texts().result;
  const [label, setLabel] = useState<"copy" | "copied" | "notCopied">("copy");
  return (
    <>
      <button
        type="button"
        class="result-link"
        aria-live="polite"
        data-copy={label}
        onClick={async () => setLabel((await copy(record)) ? "copied" : "notCopied")}
      >
        {t[label]}
      </button>
      <a
        class="result-link"
        href={`data:text/plain;charset=utf-8,${encodeURIComponent(record)}`}
        download={`schafkopf-${name}.txt`}
      >
        {t.download}
      </a>
    </>
  );
}
