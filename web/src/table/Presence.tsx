import { useEffect, useMemo, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { useLasting } from "../ui/lasting";
import type { Seat, View } from "../wire";
import "./presence.css";

const hiccupMs = 1500;
const urgentSeconds = 5;

/** Counts from the moment that the view came, since the device's clock may differ from the server's. */
export function useSecondsLeft(deadline: number | undefined, now: number | undefined): number | undefined {
  const end = useMemo(() => deadline && now && Date.now() + deadline - now, [deadline, now]);
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!end) return;
    const ticking = setInterval(() => redraw(Date.now()), 500);
    return () => clearInterval(ticking);
  }, [end]);
  return end ? Math.max(0, Math.ceil((end - Date.now()) / 1000)) : undefined;
}

/** The tag on a name plate: that its player is away, ready or a bot below its level, and how long until a bot moves for him. */
export function Presence({ view, seat, ended }: { view: View; seat: Seat; ended: boolean }) {
  const t = texts().table;
  const player = view.players[seat];
  const left = useSecondsLeft(player?.deadline, view.now);
  const hiccup = !useLasting(player?.away === "offline", hiccupMs) && player?.away === "offline";
  const away = hiccup ? undefined : player?.away;
  const ready = ended && player?.ready && !player.bot;
  const words = [away ? t.away[away] : ready && t.ready, left !== undefined && !hiccup && t.seconds(left)];
  if (player?.played_as) {
    return (
      <span class="presence" data-presence="played_as">
        {t.playsAsClub}
      </span>
    );
  }
  if (!words.some(Boolean)) return null;
  return (
    <span
      class={left !== undefined && left <= urgentSeconds ? "presence urgent" : "presence"}
      data-presence={away ?? (ready ? "ready" : "clock")}
    >
      {words.filter(Boolean).join(" ")}
    </span>
  );
}
