// How this page is deployed, as web/page.go wrote it into index.html.
function stated(name: string): string | undefined {
  return document.querySelector<HTMLMetaElement>(`meta[name="schafkopf-${name}"]`)?.content;
}

/** False on a static host. */
export const hasServer = stated("static") === undefined;

/** The URL under which the page's files lie, ending in a slash. */
export const base = new URL(hasServer ? "/" : ".", location.href).href;

/** Names the set of files that this page belongs to. A page without a core has none. */
export const version = stated("version");

const wasm = stated("wasm");

/** The URLs of the WebAssembly build, to be read with `fetchWasm`, and of Go's wasm_exec.js. */
export const core = wasm === undefined ? undefined : { wasm: base + wasm, runtime: base + stated("runtime") };

export const workerUrl = base + (stated("worker") ?? "worker.js");
