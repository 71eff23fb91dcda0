/** Sends the server what was played and written on this device, in the background. */
import { effect } from "@preact/signals";
import { coreReady } from "../core/client";
import { call } from "../net/api";
import { copies, keepsCopies, standingOf } from "../net/copies";
import { enrolment } from "../player/player";
import { syncSheet } from "../sheet/sync";

/** A link that was silent comes back with no event. */
const retryMs = 30_000;

let dealsWait = false;

async function sendDeals(): Promise<boolean> {
  for (;;) {
    const unsent = await call("GET /api/device/deals", {});
    if (unsent.trouble || unsent.body.deals.length === 0) return !unsent.trouble;
    await enrolment();
    const receipt = await call("POST /api/player/deals", { body: unsent.body });
    if (receipt.trouble || (await call("POST /api/device/deals", { body: receipt.body })).trouble) return false;
  }
}

/** The server counts a deal once, so tabs need not take turns. */
export async function uploadDeals(): Promise<void> {
  if (keepsCopies) dealsWait = !navigator.onLine || !(await sendDeals());
}

async function upload(sheets: string[], deals: boolean): Promise<void> {
  if (deals) void uploadDeals();
  if (navigator.onLine) for (const sheet of sheets) await syncSheet(sheet);
}

export function startUploads(): void {
  if (!keepsCopies) return;
  // Copies in which nothing waits are brought up to date too, for the next cellar.
  const all = () => void upload(copies(), true);
  effect(() => void (coreReady.value && setTimeout(all)));
  addEventListener("online", all);
  setInterval(
    () =>
      upload(
        copies().filter((sheet) => standingOf(sheet) === "ahead"),
        dealsWait,
      ),
    retryMs,
  );
}
