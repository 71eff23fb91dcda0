import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

export const path = signal(location.pathname);

addEventListener("popstate", () => {
  path.value = location.pathname;
});

export function navigate(to: string): void {
  history.pushState(null, "", to);
  path.value = location.pathname;
  scrollTo(0, 0);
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
export function Link(props: { href: string; class?: string; children: ComponentChildren }) {
  function follow(event: MouseEvent) {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    (interceptor ?? navigate)(props.href);
  }
  return (
    <a href={props.href} class={props.class} onClick={follow}>
      {props.children}
    </a>
  );
}
