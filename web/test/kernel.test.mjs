import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

const web = join(import.meta.dirname, "..");
const name = "TestScoresMatchThePlainKernel";

for (const [host, SCHAFKOPF_NO_SIMD] of [
  ["with SIMD", ""],
  ["without SIMD", "1"],
]) {
  test(`${host}, the networks score as the plain kernel does`, async () => {
    const exec = `-exec=node "${join(web, "run-wasm.mjs")}"`;
    const { stdout } = await promisify(execFile)(
      "go",
      ["test", "-tags=wasmkernel", exec, "-count=1", "-v", "-run", name, "./internal/ai/neural"],
      { cwd: join(web, ".."), env: { ...process.env, GOOS: "js", GOARCH: "wasm", SCHAFKOPF_NO_SIMD } },
    );
    assert.match(stdout, new RegExp(`--- PASS: ${name}`));
  });
}
