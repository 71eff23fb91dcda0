import assert from "node:assert/strict";
import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { assertAccessible, sitDown, sizes, startSite } from "./harness.mjs";
import { call, declare, everyContract, mayPlay, playable } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const faults = {
  blocked: () => {
    const get = () => {
      throw new DOMException("", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  },
};

for (const [name, fault] of Object.entries(faults)) {
  test(`with storage ${name} a card is played, and the page says once that nothing is kept`, async (t) => {
    await site.rig(everyContract);
    const page = await site.open(t);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.addInitScript(fault);
    await page.reload();
    await sitDown(page);
    const notice = page.getByText("storage is blocked or full");
    await notice.waitFor();
    await assertAccessible(page);
    await page.getByRole("button", { name: "Got it" }).click();
    await call(page, "rufspiel");
    await declare(page, "rufspiel-S");
    assert(await mayPlay(page));
    await page.locator(playable).first().click();
    await page.waitForFunction(() => document.querySelectorAll("[data-card]").length === 7);
    assert.equal(await notice.count(), 0);
  });
}

test("the notice leaves the start button within reach on a small phone", async (t) => {
  const page = await site.open(t, { size: "small", language: "de" });
  await page.addInitScript(faults.full);
  await page.reload();
  const notice = await page.locator("[data-unsaved]").boundingBox();
  const start = await page.locator("[data-start]").boundingBox();
  assert(notice.y + notice.height <= start.y && start.y + start.height <= sizes.small.height);
});

test("only storage.ts names the browser's stores", async () => {
  const source = join(import.meta.dirname, "../src");
  const naming = [];
  for (const file of await readdir(source, { recursive: true })) {
    if (!/\.tsx?$/.test(file)) continue;
    if (/\b(local|session)Storage\b/.test(await readFile(join(source, file), "utf8"))) naming.push(file);
  }
  assert.deepEqual(naming, ["storage.ts"]);
});
