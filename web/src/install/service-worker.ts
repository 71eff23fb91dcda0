/**
 * Starts the page from its cache. The browser keeps a new version waiting while any tab uses the old one,
 * so that all tabs run the same; updates.ts asks for it sooner.
 */
import { cached, download, otherCaches, root, type Version } from "./cache";

declare const self: ServiceWorkerGlobalScope & { version?: Version };

/** Missing where a server without a core has replaced one with. This worker then removes itself. */
const { version } = self;

/** The name in the cache of what a request asks for, or undefined if only the network can answer it. */
function nameOf(version: Version, request: Request): string | undefined {
  const { origin, pathname } = new URL(request.url);
  if (request.method !== "GET" || !request.url.startsWith(root)) return undefined;
  const name = (origin + pathname).slice(root.length);
  if (name === "" || name === "index.html") return "";
  if (Object.hasOwn(version.hashes, name) || /^parts\/|^\w+-[0-9a-f]{16}\./.test(name)) return name;
  const isScreen = !version.static && request.mode === "navigate" && !/^api\/|^healthz$|\./.test(name);
  return isScreen ? "" : undefined;
}

async function answer(version: Version, name: string, request: Request): Promise<Response> {
  // A tab that opened just as this version took over still asks for the last one's code, whose names are its own.
  const own = name === "" || Object.hasOwn(version.hashes, name);
  const kept = await (own ? cached(version, name) : caches.match(request)).catch(() => undefined);
  return kept ?? fetch(request);
}

async function isOnlyTab(): Promise<boolean> {
  const tabs = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  return tabs.filter((tab) => tab.url.startsWith(root)).length <= 1;
}

async function dropOtherVersions(): Promise<void> {
  const others = await otherCaches(version);
  if (self.registration.installing || self.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

self.addEventListener("install", (event) => {
  if (version) event.waitUntil(download(version));
});

self.addEventListener("activate", (event) => {
  // Claiming lets the first visit go on with no network.
  event.waitUntil(version ? self.clients.claim() : dropOtherVersions().then(() => self.registration.unregister()));
});

self.addEventListener("fetch", (event) => {
  const name = version && nameOf(version, event.request);
  if (version && name !== undefined) event.respondWith(answer(version, name, event.request));
});

async function tidy(version: Version): Promise<void> {
  if (await isOnlyTab()) await dropOtherVersions();
  // The browser, or another site of the origin, may have deleted the cache.
  await download(version).catch((cause) => console.warn(cause));
}

self.addEventListener("message", (event) => {
  if (event.data === "alone?") event.waitUntil(isOnlyTab().then((alone) => event.ports[0]?.postMessage(alone)));
  else if (event.data === "take over") event.waitUntil(self.skipWaiting());
  else if (version && event.data?.started === version.id) event.waitUntil(tidy(version));
});
