const wasmType = "application/wasm";

async function isGzipped(reply: Response): Promise<boolean> {
  const reader = reply.clone().body?.getReader();
  const chunk = await reader?.read();
  void reader?.cancel().catch(() => {});
  return chunk?.value?.[0] === 0x1f; // WebAssembly begins with a zero
}

/**
 * Fetches the core in the form that `WebAssembly.compileStreaming` takes. It is stored gzipped:
 * our server has the browser unpack it, whereas a static host may or may not, and names any type.
 */
export async function fetchWasm(url: string, init?: RequestInit): Promise<Response> {
  const reply = await fetch(url, init);
  if (!reply.ok) throw new Error(`${url}: status ${reply.status}`);
  const gzipped = await isGzipped(reply);
  // The browser keeps compiled code only for a response that it gets untouched.
  if (!gzipped && reply.headers.get("Content-Type") === wasmType) return reply;
  const body = gzipped ? reply.body?.pipeThrough(new DecompressionStream("gzip")) : reply.body;
  return new Response(body, { headers: { "Content-Type": wasmType } });
}
