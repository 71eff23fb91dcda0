/** Two taps closer than this many milliseconds are one. */
export const doubleTapMs = 400;

/** How many pixels a finger may stray between the two. */
const stray = 28;

const controls = "button, a, label, summary, input, select";

/** An unseen box around the tap. It ends where the tapped control did, so that its neighbours stay within reach. */
function shieldAt(x: number, y: number, within: DOMRect): HTMLElement {
  const [left, top] = [Math.max(within.left, x - stray), Math.max(within.top, y - stray)];
  const [width, height] = [Math.min(within.right, x + stray) - left, Math.min(within.bottom, y + stray) - top];
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  shield.popover = "manual";
  Object.assign(shield.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  shield.addEventListener("click", (event) => event.stopPropagation());
  return shield;
}

let endWatch: (() => void) | undefined;

function watchTap({ clientX: x, clientY: y, detail }: MouseEvent): void {
  // A click by keyboard or by script has no place.
  const tapped = detail > 0 && document.elementFromPoint(x, y)?.closest(controls);
  if (!tapped) return;
  endWatch?.();
  const label = tapped.textContent;
  const shield = shieldAt(x, y, tapped.getBoundingClientRect());
  const observer = new MutationObserver(() => {
    shield.remove();
    const now = document.elementFromPoint(x, y);
    if (!tapped.contains(now) || tapped.textContent !== label) {
      // Beside a modal dialog all is inert, and only a popover lies above it.
      (now?.closest("dialog") ?? document.body).append(shield);
      shield.showPopover?.();
    }
    // Moving the shield is a change too, and must not call this again.
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
  const timer = setTimeout(() => endWatch?.(), doubleTapMs);
  endWatch = () => {
    clearTimeout(timer);
    observer.disconnect();
    shield.remove();
  };
}

/** Keeps the second half of a double tap from whatever the first half has brought under the finger. */
export function guardDoubleTaps(): void {
  addEventListener("click", watchTap, { capture: true });
}
