import { readFile } from "node:fs/promises";
import loadWabt from "wabt";

/** An esbuild plugin by which a file of WebAssembly text is imported as the bytes of its module. */
export const wat = {
  name: "wat",
  async setup(build) {
    const wabt = await loadWabt();
    build.onLoad({ filter: /\.wat$/ }, async ({ path }) => {
      const module = wabt.parseWat(path, await readFile(path, "utf8"));
      module.validate();
      return { contents: module.toBinary({}).buffer, loader: "binary" };
    });
  },
};
