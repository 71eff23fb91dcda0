import { readdir } from "node:fs/promises";
import { join } from "node:path";

const folder = join(import.meta.dirname, "src/texts");

/** An esbuild plugin for "virtual:languages": the texts of each folder in src/texts, by the folder's name. */
export const languages = {
  name: "languages",
  setup(build) {
    build.onResolve({ filter: /^virtual:languages$/ }, ({ path }) => ({ path, namespace: "languages" }));
    build.onLoad({ filter: /./, namespace: "languages" }, async () => {
      const entries = await readdir(folder, { withFileTypes: true });
      const codes = entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
      const imports = codes.map((code, i) => `import { texts as texts${i} } from "./${code}/index.ts";`);
      const fields = codes.map((code, i) => `"${code}": texts${i}`);
      return { contents: `${imports.join("\n")}\nexport const languages = { ${fields} };`, resolveDir: folder };
    });
  },
};
