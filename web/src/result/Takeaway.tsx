import { useState } from "preact/hooks";
import { resultTexts } from "./texts";

/** A page served over plain http has no `navigator.clipboard`, but may still copy a selection. */
function copySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const field = Object.assign(document.createElement("textarea"), {
    value: text,
    readOnly: true,
    className: "visually-hidden",
  });
  document.body.append(field);
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return copySelection(text);
  }
}

/** The finished deal as text, for a chat or a file. */
export function Takeaway({ record, deal }: { record: string; deal: number }) {
  const t = resultTexts();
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
        download={`schafkopf-${deal}.txt`}
      >
        {t.download}
      </a>
    </>
  );
}
