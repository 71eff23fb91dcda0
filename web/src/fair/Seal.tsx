import { texts } from "../i18n/language";
import "./fair.css";

/** Enough of the hash for friends to compare aloud. */
export function ShortSeal({ hash }: { hash: string }) {
  return <span title={texts().fair.seal}>{` · #${hash.slice(0, 6)}`}</span>;
}

export function Seal({ hash }: { hash: string }) {
  const t = texts().fair;
  return (
    <p class="fair-seal">
      <b>{t.seal}</b>
      <code>{hash}</code>
      {t.meaning}
    </p>
  );
}
