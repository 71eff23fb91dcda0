// Runs a Go program that was built with GOOS=js and the tag wasmkernel, as the worker would: node run-wasm.mjs FILE [ARGS].
// It suits `go test -exec`. SCHAFKOPF_NO_SIMD makes it a host that refuses the SIMD kernel.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build, stop } from "esbuild";
import { wat } from "./wat.mjs";

const entryPoints = [path.join(import.meta.dirname, "src/core/kernel.ts")];
const bundle = await build({
  entryPoints,
  bundle: true,
  format: "esm",
  target: "es2022",
  write: false,
  plugins: [wat],
});
await stop();
const { instantiateWithKernel } = await import(
  `data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`
);
if (process.env.SCHAFKOPF_NO_SIMD) WebAssembly.validate = () => false;

Object.assign(globalThis, { fs, path });
const goRoot = execFileSync("go", ["env", "GOROOT"], { encoding: "utf8" }).trim();
await import(pathToFileURL(path.join(goRoot, "lib/wasm/wasm_exec.js")));
// Go has little room for its environment.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => /^(GO|SCHAFKOPF_)/.test(name)));
const go = Object.assign(new Go(), { argv: process.argv.slice(2), env, exit: process.exit });

// Processor time counts from here, so that it has the compilation and not this script's tools.
const before = process.cpuUsage();
globalThis.processorMicroseconds = () => {
  const { user, system } = process.cpuUsage(before);
  return user + system;
};
await go.run(await instantiateWithKernel(await WebAssembly.compile(fs.readFileSync(go.argv[0])), go.importObject));
