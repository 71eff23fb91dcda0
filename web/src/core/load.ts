import { fetchWasm } from "../install/wasm";
import { instantiateWithKernel } from "./kernel";
import type { CoreUrls } from "./messages";

/** Defined by Go's runtime script, which must be that of the compiler which built the core. */
declare const Go: new () => { importObject: WebAssembly.Imports; run(instance: WebAssembly.Instance): Promise<void> };

/** Resolves only if the core ends, which is a fault. */
export async function runCore({ wasm, runtime }: CoreUrls): Promise<void> {
  const [reply] = await Promise.all([fetchWasm(wasm), import(runtime)]);
  const go = new Go();
  await go.run(await instantiateWithKernel(await WebAssembly.compileStreaming(reply), go.importObject));
}
