import { useEffect, useRef, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { View } from "../wire";
import { type News, newsBetween } from "./news";

const shownMs = 7000;

/** Tells for a while what has happened around the deal. Taps go through it, as play goes on. */
export function Announcements({ view }: { view: View }) {
  const before = useRef<View>(undefined);
  const count = useRef(0);
  const [shown, setShown] = useState<{ id: number; news: News }[]>([]);
  useEffect(() => {
    const fresh = newsBetween(before.current, view).map((news) => ({ id: count.current++, news }));
    before.current = view;
    if (fresh.length === 0) return;
    setShown((old) => [...old, ...fresh]);
    setTimeout(() => setShown((old) => old.filter((item) => !fresh.includes(item))), shownMs);
  }, [view]);
  if (shown.length === 0) return null;
  return (
    <div class="news" data-news>
      {shown.map(({ id, news }) => (
        <p key={id}>{news(texts().friends)}</p>
      ))}
    </div>
  );
}
