import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { base, hasServer } from "./deployment";

/** The URL of a screen such as "/learn/trumps#2". A static host knows only files, so there the screen is in the query. */
export function urlOf(to: string): string {
  return hasServer || to === "/" ? base + to.slice(1) : `${base}?${to}`;
}

function addressedPath(): string {
  if (hasServer) return location.pathname;
  return [...new URLSearchParams(location.search).keys()].find((key) => key.startsWith("/")) ?? "/";
}

export const path = signal(addressedPath());

addEventListener("popstate", () => {
  path.value = addressedPath();
});

export function navigate(to: string): void {
  history.pushState(null, "", urlOf(to));
  path.value = addressedPath();
  scrollTo(0, 0);
}

/** Goes on to another screen in place of this one, which Back then skips. */
export function redirect(to: string): void {
  history.replaceState(null, "", urlOf(to));
  path.value = addressedPath();
}

/** Rewrites the address's fragment, or removes it, without a new entry in the history. */
export function replaceFragment(fragment?: string): void {
  history.replaceState(null, "", urlOf(path.peek()) + (fragment ? `#${fragment}` : ""));
}

let interceptor: ((to: string) => void) | undefined;

/** Hands the target of every link to `ask` instead of going there, until the returned function is called. */
export function interceptLinks(ask: (to: string) => void): () => void {
  interceptor = ask;
  return () => {
    interceptor = undefined;
  };
}

/** A link within the page. With a modifier key it is left to the browser, for a new tab. */
export function Link(props: { href: string; class?: string; label?: string; children: ComponentChildren }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    (interceptor ?? navigate)(props.href);
  }
  return (
    <a
      href={hasServer ? props.href : urlOf(props.href)}
      class={props.class}
      aria-label={props.label}
      title={props.label}
      onClick={follow}
    >
      {props.children}
    </a>
  );
}
