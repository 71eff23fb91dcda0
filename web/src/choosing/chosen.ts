/** The rules for this browser's next table. */
import { signal } from "@preact/signals";
import type { Game } from "../protocol";

function stored(): Game["rules"] | undefined {
  try {
    return JSON.parse(localStorage.getItem("rules") ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** A preset's name or an object of options. Without a choice the server's default applies. */
export const chosen = signal(stored());
