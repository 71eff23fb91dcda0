import { readdir } from "node:fs/promises";
import { join } from "node:path";

const folder = join(import.meta.dirname, "src/texts");

/** An esbuild plugin for "virtual:languages", which src/i18n/languages.d.ts describes. */
export const languages = {
  name: "languages",
  setup(build) {
    build.onResolve({ filter: /^virtual:languages$/ }, ({ path }) => ({ path, namespace: "languages" }));
    build.onLoad({ filter: /./, namespace: "languages" }, async () => {
      const entries = await readdir(folder, { withFileTypes: true });
      const codes = entries.flatMap((entry) => (entry.isDirectory() ? entry.name : [])).sort();
      const lines = codes.map(
        (code, i) => `
          import { language as language${i} } from "./${code}/language.ts";
          import { ui as ui${i} } from "./${code}/ui.ts";
          languages["${code}"] = { language: language${i}, ui: ui${i}, load: () => import("./${code}/index.ts") };`,
      );
      return { contents: `export const languages = {};${lines.join("")}`, resolveDir: folder };
    });
  },
};
