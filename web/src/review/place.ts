import { useEffect, useState } from "preact/hooks";
import { path, urlOf } from "../router";
import { overview } from "./study";

/** Safari refuses a page that rewrites its address at the rate of a dragging finger. */
const settleMs = 300;

export function addressAt(review: string, at: number): string {
  return `/review/${review}${at === overview ? "" : `#${at + 1}`}`;
}

/** The decision shown, which the address follows, and whether it is being played on from, which "back" ends. */
export function usePlace(review: string, decisions: number) {
  const within = (index: number) => Math.min(Math.max(index, overview), decisions - 1);
  const addressed = () => within((Number.parseInt(location.hash.slice(1), 10) || 0) - 1);
  const [at, setAt] = useState(addressed);
  const [playing, setPlaying] = useState(() => history.state === "playing");
  const noteAddress = () => history.replaceState(history.state, "", urlOf(addressAt(review, at)));

  useEffect(() => {
    const timer = setTimeout(() => path.value.includes(review) && noteAddress(), settleMs);
    return () => clearTimeout(timer);
  }, [at]);

  useEffect(() => {
    function follow() {
      setAt(addressed());
      setPlaying(history.state === "playing");
    }
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function playOn() {
    noteAddress();
    history.pushState("playing", "");
    setPlaying(true);
  }

  return { at, goTo: (index: number) => setAt(within(index)), playing, playOn };
}
