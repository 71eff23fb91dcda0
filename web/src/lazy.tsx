/** Code that is fetched when it is first shown. */
import { signal } from "@preact/signals";
import type { ComponentType, VNode } from "preact";
import { Fetching } from "./ui/Fetching";

/**
 * Makes a component of one that `load` imports: `lazy(async () => (await import("./games/Games")).Games)`.
 * `Frame` stands in for it until then, and by default is a whole screen. `preload` fetches it ahead, and never fails.
 */
export function lazy<P extends object>(
  load: () => Promise<ComponentType<P>>,
  Frame: ComponentType<{ failed: boolean }> = Fetching,
) {
  const state = signal<{ Loaded?: ComponentType<P>; failed?: boolean }>({});
  let loading: Promise<void> | undefined;

  function preload(): Promise<void> {
    loading ??= load().then(
      (Loaded) => {
        state.value = { Loaded };
      },
      (cause) => {
        console.warn("A part of the page could not be fetched:", cause);
        state.value = { failed: true };
      },
    );
    return loading;
  }

  function Lazy(props: P) {
    void preload();
    const { Loaded, failed = false } = state.value;
    return Loaded ? <Loaded {...props} /> : <Frame failed={failed} />;
  }
  return Object.assign(Lazy, { preload });
}

/** Fetches the code of an element, if it is a lazy one. */
export async function preload({ type }: VNode): Promise<void> {
  await (type as { preload?: () => Promise<void> }).preload?.();
}
