import { core } from "../deployment";
import { send } from "./transport";

/** A browser fetches a link to a route from the server, but the file may be the core's to make. */
export function routeDownloads(): void {
  if (!core) return;
  addEventListener("click", async (event) => {
    const link = (event.target as Element).closest?.<HTMLAnchorElement>('a[download][href^="/api/"]');
    if (!link) return;
    event.preventDefault();
    const reply = await send(link.pathname + link.search).catch(() => undefined);
    // The browser's own attempt shows why it fails.
    if (!reply?.ok) return void open(link.href, "_blank", "noopener");
    const href = URL.createObjectURL(await reply.blob());
    Object.assign(document.createElement("a"), { href, download: link.download || "schafkopf.csv" }).click();
  });
}
