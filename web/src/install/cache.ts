/** The service worker's copy of the page. Each version has a cache of its own, which holds only checked files. */
import { fetchWasm } from "./wasm";

/** As web/page.go writes it. */
export interface Version {
  id: string;
  static: boolean;
  /** SHA-256 by file name. The page itself is not among them. */
  hashes: Record<string, string>;
}

/** The folder of the service worker's script, and so the address of the page. */
export const root = new URL(".", location.href).href;

/** Other sites may share the origin, and its caches. */
const prefix = `schafkopf ${root} `;

/** Leaves some of the browser's six connections to the page. */
const parallelDownloads = 3;

async function sha256(content: ArrayBuffer): Promise<string> {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", content));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

async function isIntact(version: Version, name: string, content: ArrayBuffer): Promise<boolean> {
  // Some hosts add to a page's HTML, so it is known by the version that it states.
  if (name === "") return new TextDecoder().decode(content).includes(version.id);
  return (await sha256(content)) === version.hashes[name];
}

async function store(version: Version, cache: Cache, name: string): Promise<void> {
  const url = root + name;
  const get = name.endsWith(".wasm.gz") ? fetchWasm : fetch;
  const sources = [
    () => caches.match(url),
    () => get(url),
    // The browser's cache, or one on the way, may hold another version's file of this name.
    () => get(`${url}?${version.id}`, { cache: "reload" }),
  ];
  for (const source of sources) {
    const reply = await source().catch(() => undefined);
    const content = reply?.ok && (await reply.arrayBuffer().catch(() => undefined));
    if (!content || !(await isIntact(version, name, content))) continue;
    const headers = new Headers(reply.headers);
    for (const ofTransfer of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(ofTransfer);
    return cache.put(url, new Response(content, { headers }));
  }
  throw new Error(`${url} could not be fetched as version ${version.id} has it`);
}

/** Fetches what the version's cache lacks. The page comes last: a cache that has it is whole. */
export async function download(version: Version): Promise<void> {
  const cache = await caches.open(prefix + version.id);
  if (await cache.match(root)) return;
  const names = Object.keys(version.hashes).values();
  async function work() {
    for (const name of names) await store(version, cache, name);
  }
  await Promise.all(Array.from({ length: parallelDownloads }, work));
  await store(version, cache, "");
}

export function cached(version: Version, name: string): Promise<Response | undefined> {
  return caches.match(root + name, { cacheName: prefix + version.id });
}

export async function otherCaches(version?: Version): Promise<string[]> {
  return (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== prefix + version?.id);
}
