import kernel from "./kernel.wat";
import link from "./kernel-link.wat";

/** Instantiates Go's module with the networks' SIMD kernel. Without SIMD the link stays empty, and Go uses its plain kernel. */
export async function instantiateWithKernel(
  module: WebAssembly.Module,
  imports: WebAssembly.Imports,
): Promise<WebAssembly.Instance> {
  const linked = (await WebAssembly.instantiate(link)).instance.exports;
  const go = await WebAssembly.instantiate(module, { ...imports, kernel: linked });
  if (WebAssembly.validate(kernel)) {
    await WebAssembly.instantiate(kernel, { go: { memory: go.exports.mem as WebAssembly.Memory }, link: linked });
  }
  return go;
}
