/** One person may have a table open on several pages. The server keeps which of them he used last. */
import { useEffect, useRef } from "preact/hooks";
import type { View } from "../wire";
import type { Act } from "./connection";
import { randomId } from "./random";

const screen = randomId();

export function usesAnotherScreen({ you }: View): boolean {
  return !!you?.screen && you.screen !== screen;
}

/** While `wanted`, names this page to the server whenever its person turns to it. */
export function useScreen(view: View, act: Act, wanted: boolean): void {
  const named = useRef(view.you?.screen);
  named.current = view.you?.screen;
  useEffect(() => {
    if (!wanted) return;
    let sending = false;
    async function name() {
      if (sending || document.hidden || named.current === screen) return;
      sending = true;
      await act({ screen });
      sending = false;
    }
    void name();
    const listening = new AbortController();
    for (const event of ["visibilitychange", "focus", "pointerdown", "keydown"]) {
      addEventListener(event, name, { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, [act, wanted]);
}
