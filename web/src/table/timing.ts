import { pace, reducedMotion } from "../settings";
import type { Seat } from "../wire";
import { moverOf, type Step } from "./steps";

/** Milliseconds. Even at the instant pace a full trick, or a notice, stays long enough to be seen. */
const timings = {
  slow: { packet: 340, call: 1300, card: 1100, trick: 2200, glide: 460, notice: 3600 },
  normal: { packet: 230, call: 800, card: 650, trick: 1400, glide: 360, notice: 2600 },
  fast: { packet: 120, call: 400, card: 320, trick: 800, glide: 220, notice: 1800 },
  instant: { packet: 0, call: 0, card: 0, trick: 350, glide: 0, notice: 1000 },
};

/** The longest that a step is shown while the page is far behind the table. */
export const hurriedTime = 40;

export const noticeTime = (): number => timings[pace.value].notice;
/** Long enough to see which card is about to go. */
export const forcedTime = (): number => timings[pace.value].call;
export const glideTime = (): number => (reducedMotion.value ? 0 : timings[pace.value].glide);

/** How long `shown` stays before `next` follows. The viewer's own moves never wait. */
export function delayBetween(shown: Step, next: Step, viewer: Seat | null): number {
  const timing = timings[pace.value];
  if (moverOf(next) === viewer) return 0;
  if (shown.kind === "double") return timing.call;
  if (shown.kind === "lay-down" || shown.kind === "exchange" || (shown.kind === "contract" && shown.explained))
    return timing.notice;
  switch (next.kind) {
    case "packet":
      return timing.packet;
    case "card":
      return shown.kind === "contract" ? timing.call + timing.card : timing.card;
    case "gather":
      return timing.trick;
    case "gathered":
      return glideTime();
    case "end":
      return timing.card;
    default:
      return timing.call;
  }
}
