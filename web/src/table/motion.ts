import type { Card } from "../wire";
import type { Side } from "./scene";
import { glideTime } from "./timing";

const easing = "cubic-bezier(0.25, 0.8, 0.3, 1)";

/** The box of the cards that a side holds, from which they are dealt and played. */
export function holdingOf(within: Element, side: Side): DOMRect | undefined {
  return within.closest(".table")?.querySelector(`[data-holding="${side}"]`)?.getBoundingClientRect();
}

export function plateOf(within: Element, side: Side): DOMRect | undefined {
  return within.closest(".table")?.querySelector(`[data-side="${side}"] .plate`)?.getBoundingClientRect();
}

function offset(element: Element, box: DOMRect): string {
  const own = element.getBoundingClientRect();
  return `${box.x + box.width / 2 - own.x - own.width / 2}px ${box.y + box.height / 2 - own.y - own.height / 2}px`;
}

/** Moves an element from `box` to where the layout has put it. */
export function glideFrom(element: Element, box: DOMRect | undefined, start: Keyframe = {}): void {
  const duration = glideTime();
  if (box && duration)
    element.animate([{ ...start, translate: offset(element, box), offset: 0 }], { duration, easing });
}

/** Moves an element into `box`, where it vanishes until the animation is cancelled. */
export function glideInto(element: Element, box: DOMRect | undefined): Animation | undefined {
  const duration = glideTime();
  if (!box || !duration) return undefined;
  const keyframes = [
    { opacity: 1, offset: 0.75 },
    { translate: offset(element, box), scale: 0.35, opacity: 0 },
  ];
  return element.animate(keyframes, { duration, easing: "ease-in-out", fill: "forwards" });
}

export function slideBy(element: Element, pixels: number): void {
  const duration = glideTime();
  if (pixels && duration) element.animate({ translate: [`${-pixels}px 0`, "0 0"] }, { duration, easing });
}

let tapped: { card: Card; box: DOMRect } | undefined;

/** The viewer's card has left the hand by the time that it is drawn in the trick, so its place is noted at the tap. */
export function rememberOrigin(card: Card, element: Element): void {
  tapped = { card, box: element.getBoundingClientRect() };
}

export function originOf(card: Card, within: Element, side: Side): DOMRect | undefined {
  return side === "south" && tapped?.card === card ? tapped.box : holdingOf(within, side);
}
