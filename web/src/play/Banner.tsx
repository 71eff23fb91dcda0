import { useEffect } from "preact/hooks";
import { texts } from "../i18n/language";
import { type Connection, mayPass } from "../net/connection";
import { useLasting } from "../ui/lasting";

/** A reconnection that is quicker than this goes unseen. */
const patienceMs = 3000;
const refusalMs = 5000;

/** The live region is always there, as screen readers announce only changes to one that they know. */
export function Banner({ connection, diskFull }: { connection: Connection; diskFull: boolean }) {
  const t = texts().net;
  const trouble = diskFull ? "disk" : connection.trouble.value;
  const refusal = connection.refusal.value;
  const lasting = useLasting(trouble !== undefined, patienceMs) || connection.overdue.value;
  useEffect(() => {
    const timer = setTimeout(() => {
      connection.refusal.value = undefined;
    }, refusalMs);
    return () => clearTimeout(timer);
  }, [refusal]);
  const shown = lasting ? trouble : refusal?.trouble;
  return (
    <div class="trouble-banner" role="status">
      {shown && (
        <p>
          <strong>{shown === "wentBack" ? t.wentBack : t.trouble[shown]}</strong>{" "}
          {lasting && trouble && mayPass(trouble) && t.retrying}
        </p>
      )}
    </div>
  );
}
