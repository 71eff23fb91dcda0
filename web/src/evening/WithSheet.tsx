import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { fetchSheet } from "../net/api";
import type { Sheet, View } from "../protocol";
import { eveningTexts } from "./texts";

interface Props {
  table: string;
  view: View;
  children: (sheet: Sheet) => ComponentChildren;
}

/** Fetches a table's sheet, and again whenever a deal ends. */
export function WithSheet({ table, view, children }: Props) {
  const t = eveningTexts();
  const [sheet, setSheet] = useState<Sheet | "loading" | "failed">("loading");
  const [attempt, setAttempt] = useState(0);
  const lastScored = view.state.result ? view.deal : view.deal - 1;
  useEffect(() => {
    let wanted = true;
    fetchSheet(table).then((reply) => wanted && setSheet(reply.trouble ? "failed" : reply.body));
    return () => {
      wanted = false;
    };
  }, [table, lastScored, attempt]);

  if (typeof sheet === "object") return <>{children(sheet)}</>;
  return (
    <div class="evening-controls">
      <p role="status">{sheet === "failed" ? t.notLoaded : t.loading}</p>
      {sheet === "failed" && (
        <button type="button" class="button" onClick={() => setAttempt(attempt + 1)}>
          {t.retry}
        </button>
      )}
    </div>
  );
}
