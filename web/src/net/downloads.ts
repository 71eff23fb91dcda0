import { core } from "../deployment";
import { send } from "./transport";

export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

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
    saveFile(await reply.blob(), link.download || "schafkopf.csv");
  });
}
