import { useEffect, useState } from "preact/hooks";
import { previewRow } from "./api";
import type { Sheet } from "./protocol";
import { keepPen, type Pen, penFor } from "./shelf";

/**
 * This browser's pen for a sheet. A keeper's link replaces it only once its token has proved good;
 * until then the token stays in the address, so that a reload over a bad connection does not lose it.
 */
export function usePen(id: string, sheet: Sheet | undefined) {
  const [pen, setPen] = useState(() => penFor(id));
  const [refused, setRefused] = useState(false);
  const player = sheet?.next?.players[0];

  function take(taken: Pen) {
    keepPen(taken);
    setPen(taken);
  }

  useEffect(() => {
    let again: number | undefined;
    async function tryLink() {
      const token = location.hash.match(/^#([\w-]+)$/)?.[1];
      if (!token || player === undefined) return;
      const offered = { sheet: id, token };
      const { trouble } = await previewRow(offered, { kind: "free", amounts: { [player]: 0 } });
      if (trouble && trouble !== "notSeated") {
        again = setTimeout(tryLink, 3000);
        return;
      }
      history.replaceState(null, "", location.pathname);
      setRefused(Boolean(trouble));
      if (!trouble) take(offered);
    }
    tryLink();
    addEventListener("hashchange", tryLink);
    return () => {
      clearTimeout(again);
      removeEventListener("hashchange", tryLink);
    };
  }, [player]);

  return { pen, refused, take };
}
