import type { Address } from "../wire";

export function isLoopback(link: string): boolean {
  return /^(localhost|.*\.localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/.test(new URL(link).hostname);
}

/** The link as others must open it. */
export function publicLink(link: string, { url, implied }: Address): string {
  if (!url || (implied && !isLoopback(link))) return link;
  const { pathname, search, hash } = new URL(link);
  return url + pathname + search + hash;
}
