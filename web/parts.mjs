import { basename, dirname, join, relative } from "node:path";

/**
 * An esbuild plugin that makes whatever is loaded with import() depend on the entry point. esbuild cuts a file for each
 * set of importers, and does not know that the entry point has always run: it would cut the first screen into dozens.
 */
export const parts = (entryPoint) => ({
  name: "parts",
  setup(build) {
    const root = build.initialOptions.absWorkingDir;
    build.onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind !== "dynamic-import") return undefined;
      const target = join(resolveDir, path);
      // The path names the part's file and goes into its hash, so it must be the same on every machine.
      const name = relative(root, basename(path) === "index.ts" ? dirname(target) : target).replaceAll("\\", "/");
      return { path: name, namespace: "part" };
    });
    build.onLoad({ filter: /./, namespace: "part" }, ({ path }) => ({
      contents: `import "./${entryPoint}"; export * from "./${path}";`,
      resolveDir: root,
    }));
  },
});
