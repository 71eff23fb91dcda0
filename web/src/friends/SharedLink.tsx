import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { texts } from "../i18n/language";
import { copy } from "../ui/clipboard";
import "./friends.css";

function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={texts().friends.qrCode}>
      <path d={squares.join("")} />
    </svg>
  );
}

const loopback = /^(localhost|.*\.localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/;

/** A link to pass on: as a QR code, as text, and through the device's own sharing where it has that. */
export function SharedLink({ link, advice }: { link: string; advice: string }) {
  const t = texts().friends;
  const [label, setLabel] = useState<"copy" | "copied" | "notCopied">("copy");
  // Closing the device's sheet without sharing rejects, and is no failure.
  const share = () => navigator.share({ title: "Schafkopf", url: link }).catch(() => {});
  return (
    <div class="friends-stack">
      <div class="shared-link">
        <QrCode text={link} />
        <div class="friends-stack">
          <p>{advice}</p>
          {"share" in navigator && (
            <button type="button" class="button" onClick={share}>
              {t.share}
            </button>
          )}
          <button
            type="button"
            class="button"
            aria-live="polite"
            data-copy={label}
            onClick={async () => setLabel((await copy(link)) ? "copied" : "notCopied")}
          >
            {t[label]}
          </button>
        </div>
      </div>
      <input
        class="shared-text"
        readOnly
        value={link}
        aria-label={t.link}
        data-link
        onFocus={(event) => event.currentTarget.select()}
      />
      {loopback.test(location.hostname) && (
        <p class="friends-warning" data-loopback>
          {t.onlyHere} <code>schafkopf serve --lan</code>
        </p>
      )}
    </div>
  );
}
