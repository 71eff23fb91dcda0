import { useState } from "preact/hooks";
import { sessionStore } from "../storage";

/** The tab that a screen shows, which is the same after a reload or Back from a review or a printed page. */
export function useTab<Tab extends string>(screen: string, first: Tab): [Tab, (tab: Tab) => void] {
  const key = `tab:${screen}`;
  const [tab, setTab] = useState(() => (sessionStore.getItem(key) as Tab | null) ?? first);
  function choose(tab: Tab) {
    sessionStore.setItem(key, tab);
    setTab(tab);
  }
  return [tab, choose];
}
