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

/** Copies the server's deals to the device, as far as it lacks them. Resolves to whether that could be done. */
export async function downloadDeals(): Promise<boolean> {
  if (!keepsCopies) return true;
  if (!navigator.onLine) return false;
  await enrolment();
  for (let before: string | undefined; ; ) {
    const page = await call("GET /api/player/deals", { query: { before } });
    // Without a cookie there is no history on the server.
    if (page.trouble) return page.code === "no_cookie";
    const copied = await call("POST /api/device/history", { body: page.body });
    if (copied.trouble || copied.body.complete) return !copied.trouble;
    before = page.body.next;
  }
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
