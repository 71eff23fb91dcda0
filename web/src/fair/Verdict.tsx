import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import type { View } from "../wire";
import { judge, type Witness, witness } from "./check";
import "./fair.css";
import { localStore } from "../storage";

function recall(key: string): Witness | undefined {
  try {
    return JSON.parse(localStore.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Remembers each deal's hash, through a reload too, and holds the deal's end against it. */
export function useFairness(table: string, view: View): ReturnType<typeof judge> {
  const key = `fair:${table}`;
  const seen = useRef<Witness | undefined>(undefined);
  return useMemo(() => {
    if (view.state.phase === "waiting") return undefined;
    seen.current = witness(seen.current ?? recall(key), view);
    if (seen.current) localStore.setItem(key, JSON.stringify(seen.current));
    return judge(seen.current, view);
  }, [key, view]);
}

export function Tick() {
  const t = texts().fair;
  return (
    <>
      {" "}
      <span class="fair-tick" title={t.keptInFull} data-fair="kept">
        ✓ {t.kept}
      </span>
    </>
  );
}

/** Stays until it is closed, even if the table has gone on to another deal. */
export function Mismatch({ deal }: { deal?: number }) {
  const t = texts().fair;
  const [shown, show] = useState<number>();
  useEffect(() => {
    if (deal !== undefined) show(deal);
  }, [deal]);
  if (shown === undefined) return null;
  return (
    <Dialog title={t.broken} onClose={() => show(undefined)}>
      <p class="fair-warning" role="alert" data-fair="broken">
        {t.brokenInFull(shown)}
      </p>
    </Dialog>
  );
}
