import { useEffect, useState } from "preact/hooks";
import { path, urlOf } from "../router";
import { seats } from "../table/steps";
import type { Decision, Game, Seat } from "../wire";
import { isPlay } from "./position";
import { overview } from "./study";

/** Safari refuses a page that rewrites its address at the rate of a dragging finger. */
const settleMs = 300;

/** Opens a review at a decision, and seen from a seat if one is given. A card's code after the `#` asks why it was played. */
export function addressAt(review: string, at: number, seat?: Seat): string {
  if (seat !== undefined) return `/review/${review}#${at + 1}-${seat + 1}`;
  return `/review/${review}${at === overview ? "" : `#${at + 1}`}`;
}

/** Starts a play-on just before a decision, or from the deal for `overview`. The seat is the decision's unless given. */
export function playOnAddress(review: string, at: number, seat?: Seat): string {
  return `/review/${review}#${at + 1}-play${seat === undefined ? "" : `-${seat + 1}`}`;
}

/** What a play-on's entry in the history holds. It outlasts a reload. */
interface Entry {
  /** The entry before this one is the review. */
  fromReview?: boolean;
  game?: Game;
}

const entry = (): Entry => (typeof history.state === "object" && history.state) || {};

/** A play-on under way. */
export interface Playing {
  seat?: Seat;
  /** The game as far as it was played on, if it was. */
  kept: () => Game | undefined;
  keep: (game: Game | undefined) => void;
  leave: () => void;
}

/** The decision shown, the seat chosen, and whether it is being played on from. The address follows them. */
export function usePlace(review: string, decisions: Decision[]) {
  const within = (index: number) => Math.min(Math.max(index, overview), decisions.length - 1);
  function addressed() {
    const [, number, play, player] = location.hash.match(/^#(\d+)(-play)?(?:-(\d))?/) ?? [];
    const ofCard = decisions.find((one) => isPlay(one) && "card" in one && location.hash === `#${one.card}`);
    const at = ofCard?.index ?? within(Number(number ?? 0) - 1);
    return { at, plays: !!play, seat: seats[Number(player) - 1], byCard: !!ofCard };
  }
  const [place, setPlace] = useState(addressed);
  const { at, plays, seat, byCard } = place;
  const follow = () => setPlace(addressed());
  const noteAddress = () => history.replaceState(null, "", urlOf(addressAt(review, at, seat)));

  useEffect(() => {
    const timer = setTimeout(() => path.value.includes(review) && !addressed().plays && noteAddress(), settleMs);
    return () => clearTimeout(timer);
  }, [at, seat]);

  useEffect(() => {
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);

  function playOn(as: Seat) {
    noteAddress();
    history.pushState({ fromReview: true } satisfies Entry, "", urlOf(playOnAddress(review, at, as)));
    follow();
  }

  function leave() {
    if (entry().fromReview) return history.back();
    noteAddress();
    follow();
  }

  function keep(game: Game | undefined) {
    // A move's answer may come after he has left.
    if (addressed().plays) history.replaceState({ ...entry(), game }, "");
  }

  const playing: Playing | undefined = plays ? { seat, kept: () => entry().game, keep, leave } : undefined;
  const goTo = (index: number) => setPlace({ ...place, at: within(index), plays: false });
  const seeFrom = (viewpoint: Seat) => setPlace({ ...place, seat: viewpoint });
  return { at, goTo, seat, seeFrom, byCard, playing, playOn };
}
