// Adds a language, as a translator would, to a temporary copy of web/.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdtemp, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { startSite } from "./harness.mjs";
import { play } from "./table-deals.mjs";

const web = join(import.meta.dirname, "..");
const copy = await mkdtemp(join(tmpdir(), "schafkopf-web-"));
after(() => rm(copy, { recursive: true }));
await cp(web, copy, { recursive: true, filter: (path) => !["node_modules", "dist"].includes(relative(web, path)) });
await symlink(join(web, "node_modules"), join(copy, "node_modules"));

const run = (script) => promisify(execFile)(process.execPath, [script], { cwd: copy });
const typeCheck = () => run("node_modules/typescript/bin/tsc");

// Kölsch, begun as a copy of German.
const folder = join(copy, "src/texts/ksh");
await cp(join(copy, "src/texts/de"), folder, { recursive: true });

async function edit(file, from, to) {
  const text = await readFile(join(folder, file), "utf8");
  assert(text.includes(from), `${file} lacks ${from}`);
  await writeFile(join(folder, file), text.replace(from, to));
}
await edit("language.ts", '"Deutsch"', '"Kölsch"');
await edit("language.ts", '"bar"', '"li"');
await edit("home.ts", "Karten geben", "Kaate jevve");
await run("build.mjs");

const site = await startSite();
after(site.stop);

/** Opens the copy's page against the usual server. */
async function open(t, options) {
  const page = await site.open(t, options);
  const fromCopy = (route, name) => route.fulfill({ path: join(copy, "dist", name) });
  const own = (name) => existsSync(join(copy, "dist", name));
  await page.route("/app*.js", (route) => fromCopy(route, "app.js"));
  await page.route(
    ({ pathname }) => pathname.startsWith("/parts/") && own(pathname),
    (route) => fromCopy(route, new URL(route.request().url()).pathname),
  );
  await page.reload();
  return page;
}

test("a new folder's language is offered, fits a small phone and is remembered", async (t) => {
  const page = await open(t, { size: "small" });
  await page.getByLabel("Kölsch").check();
  await page.getByText("Kaate jevve").waitFor();
  const { x, width } = await page
    .getByRole("group", { name: "Sprache" })
    .locator("div")
    .evaluate((row) => ({ x: row.getBoundingClientRect().x, width: row.scrollWidth }));
  assert(x >= 0 && x + width <= 360, `the choice spans ${x} to ${x + width}`);
  await page.reload();
  await page.getByText("Kaate jevve").waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "ksh");
});

for (const [language, lang] of [
  ["ksh-DE", "ksh"],
  ["li", "ksh"],
  ["de", "de"],
]) {
  test(`with the new folder, a browser set to ${language} gets ${lang}`, async (t) => {
    const page = await open(t, { language });
    assert.equal(await page.locator("html").getAttribute("lang"), lang);
  });
}

test("what the server cannot say in the new language is shown in English", async (t) => {
  const get = async (route) => (await fetch(`${site.url}/api/${route}`)).json();
  const { id } = (await get("puzzles")).puzzles.find(({ theme }) => theme !== "bidding");
  const { choices, reason } = await get(`puzzles/${id}`);
  const page = await open(t, { language: "ksh", path: `/puzzles/${id}` });
  await play(page, choices[0].cards.at(-1));
  await page.getByText(reason.text.en).waitFor();
  assert.equal(await page.locator("html").getAttribute("lang"), "ksh");
});

test("a missing text or feature is a type error", async () => {
  await typeCheck();
  await edit("ui.ts", 'language: "Sprache",', "");
  await edit("index.ts", "  daily,\n", "");
  await assert.rejects(typeCheck, ({ stdout }) => {
    assert.match(stdout, /ksh\/ui\.ts.*'language' is missing/);
    assert.match(stdout, /ksh\/index\.ts.*'daily' is missing/);
    return true;
  });
});
