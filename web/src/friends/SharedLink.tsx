import { useMemo, useState } from "preact/hooks";
import { encode } from "uqr";
import { texts } from "../i18n/language";
import { call } from "../net/api";
import { useReply } from "../net/useReply";
import { copy } from "../ui/clipboard";
import { Pending } from "../ui/Pending";
import { isLoopback, publicLink } from "./address";
import "./friends.css";

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { ecc: "M", border: 4 }), [text]);
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={texts().friends.qrCode}>
      <path d={squares.join("")} />
    </svg>
  );
}

/** Stands in for the QR code of an address that leads each device to itself. */
export function OnlyHere() {
  const t = texts().friends.onlyHere;
  return (
    <div class="friends-warning only-here" data-loopback>
      <b>{t.title}</b>
      <p>
        {t.home} <code>schafkopf --lan</code>
      </p>
      <p>
        {t.away} <code>--public-url</code>
      </p>
    </div>
  );
}

interface Props {
  link: string;
  advice: string;
  /** The advice says what the link gives away, which holds for one that works only on this computer too. */
  caution?: boolean;
}

export function Sharing({ link, advice, caution }: Props) {
  const t = texts().friends;
  const [label, setLabel] = useState<"copy" | "copied" | "notCopied">("copy");
  // Closing the device's sheet without sharing rejects, and is no failure.
  const share = () => navigator.share({ title: "Schafkopf", url: link }).catch(() => {});
  return (
    <div class="friends-stack">
      {isLoopback(link) ? (
        <>
          {caution && <p>{advice}</p>}
          <OnlyHere />
        </>
      ) : (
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
      )}
      <input
        class="shared-text"
        readOnly
        value={link}
        aria-label={t.link}
        data-link
        onFocus={(event) => event.currentTarget.select()}
      />
    </div>
  );
}

/**
 * A link of this page to pass on, under the address that others can reach: as a QR code, as text, and through the
 * device's own sharing where it has that.
 */
export function SharedLink({ link, ...rest }: Props) {
  const asked = useReply(() => call("GET /api/address", {}));
  return asked.body ? <Sharing link={publicLink(link, asked.body)} {...rest} /> : <Pending asked={asked} />;
}
