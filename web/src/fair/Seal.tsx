import { fairTexts } from "./texts";
import "./fair.css";

/** Enough of the hash for friends to compare aloud. */
export function ShortSeal({ hash }: { hash: string }) {
  return <span title={fairTexts().seal}>{` · #${hash.slice(0, 6)}`}</span>;
}

export function Seal({ hash }: { hash: string }) {
  const t = fairTexts();
  return (
    <p class="fair-seal">
      <b>{t.seal}</b>
      <code>{hash}</code>
      {t.meaning}
    </p>
  );
}
