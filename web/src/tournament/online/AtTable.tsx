/** What a live table shows when it is a tournament's. */
import { useEffect } from "preact/hooks";
import { texts } from "../../i18n/language";
import { Link, path, redirect } from "../../router";
import type { Slot } from "../../wire";
import { useTournament } from "../live";
import { useEntry } from "./entry";
import "./online.css";

/** How long the last result stands before the ranking takes its place, unless the player looks into it. */
const lastResultMs = 10_000;

const rankingOf = ({ id }: Slot) => `/tournament/${id}`;

export function RankingLink({ slot, primary }: { slot: Slot; primary?: boolean }) {
  return (
    <Link href={rankingOf(slot)} class={primary ? "button primary" : "button"}>
      {texts().tournament.toRanking}
    </Link>
  );
}

/** Takes a player who lingers at a finished table to his next one. */
export function Onward({ slot }: { slot: Slot }) {
  useEntry(slot.id, useTournament(slot.id, "follower").body);
  return null;
}

/** Under the last deal's result. */
export function AfterRound({ slot, seated }: { slot: Slot; seated: boolean }) {
  useEffect(() => {
    if (!seated) return;
    const here = path.peek();
    const timer = setTimeout(() => path.peek() === here && redirect(rankingOf(slot)), lastResultMs);
    const stay = () => clearTimeout(timer);
    const events = ["pointerdown", "keydown"];
    for (const event of events) addEventListener(event, stay);
    return () => {
      stay();
      for (const event of events) removeEventListener(event, stay);
    };
  }, []);
  return <RankingLink slot={slot} primary />;
}

/** Stands for the result of a last deal that was thrown in. */
export function ThrownInLast({ slot, seated }: { slot: Slot; seated: boolean }) {
  return (
    <div class="result-panel online-thrown-in" data-result="thrown-in">
      <h2>{texts().result.allPassed}</h2>
      <p>{texts().online.roundOver(slot.round)}</p>
      <AfterRound slot={slot} seated={seated} />
    </div>
  );
}
