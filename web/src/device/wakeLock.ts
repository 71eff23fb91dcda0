import { useEffect } from "preact/hooks";

/** Keeps the screen on. The browser lets go whenever the page is hidden, and may refuse, as on a low battery. */
export function useWakeLock(): void {
  useEffect(() => {
    let held: Promise<WakeLockSentinel | undefined> | undefined;
    const release = () => void held?.then((lock) => lock?.release());
    function hold() {
      release();
      held = document.hidden ? undefined : navigator.wakeLock?.request("screen").catch(() => undefined);
    }
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      release();
    };
  }, []);
}
