const strides: Record<string, number> = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

/** Arrow keys, Home and End walk through a group's buttons. A held key presses nothing twice. */
export function walkButtons(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const buttons = [...(event.currentTarget as HTMLElement).querySelectorAll("button")];
  const here = buttons.indexOf(event.target as HTMLButtonElement);
  const stride = strides[event.key];
  const to = stride ? (here + stride) % buttons.length : { Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  buttons.at(to)?.focus();
}

/** Moves the focus to where the next move is made, unless the player is busy in a menu or a dialog. */
export function offerFocus(target: HTMLElement | null | undefined): void {
  const active = document.activeElement;
  if (!active || active === document.body || active.closest(".hand, .choices")) target?.focus({ preventScroll: true });
}

const topBar = "body, .table-tools > button, .slate";

/** Focuses `target` now, and again whenever a dialog of the top bar closes. Returns the function that ends this. */
export function keepOfferingFocus(target: HTMLElement | null): () => void {
  const offer = () => (document.activeElement?.matches(topBar) ? target?.focus() : offerFocus(target));
  offer();
  document.addEventListener("close", offer, true);
  return () => document.removeEventListener("close", offer, true);
}

/** From the top bar, or from nowhere, an arrow key leads straight back to the choices or the hand. */
export function enterByArrow(event: KeyboardEvent): void {
  if (!strides[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  if (!(event.target instanceof Element && event.target.matches(topBar))) return;
  document.querySelector<HTMLElement>('.choices button, .hand-card[tabindex="0"]')?.focus();
}
