// Run by .ci/full, which installs the browsers. With $SCREENSHOTS, that folder gets pictures of what they showed.
import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import { rig, startServer } from "../harness.mjs";
import { four } from "../sheet-steps.mjs";
import { everyContract, playable } from "../table-deals.mjs";
import { browsers, eventually, launch } from "./webdriver.mjs";

const server = await startServer();
after(server.stop);

for (const [name, browser] of Object.entries(browsers)) {
  test(name, async (t) => {
    const page = await launch(t, browser);
    await page.resize({ width: 500, height: 900 });
    await page.visit(server.url);
    await page.evaluate(() => Object.assign(localStorage, { language: "en", pace: "instant", reducedMotion: true }));

    async function open(path) {
      await page.visit(server.url + path);
      await page.evaluate(() => {
        window.errors = [];
        addEventListener("error", (event) => errors.push(event.message));
        addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
      });
    }
    const texts = (selector) =>
      page.evaluate((all) => [...document.querySelectorAll(all)].map((one) => one.textContent), selector);
    const count = (selector, n) => eventually(async () => assert.equal((await texts(selector)).length, n, selector));
    async function picture(of) {
      const folder = process.env.SCREENSHOTS;
      if (folder) await writeFile(join(folder, `${name}-${of}.png`), await page.screenshot());
    }

    await t.test("plays a deal", async () => {
      await rig(server, everyContract);
      await open("/");
      await page.click("[data-start]");
      await page.click('[data-call="rufspiel"]');
      await page.click('[data-contract="rufspiel-S"]');
      for (let left = 8; left > 0; left--) {
        await count("[data-card]", left);
        if (left === 6) await picture("table");
        await page.click(playable);
      }
      await count("[data-result]", 1);
      const [one, other] = (await texts("[data-points]")).map(Number);
      assert.equal(one + other, 120);
      assert.deepEqual(await page.evaluate(() => errors), []);
    });

    await t.test("writes a row on a sheet", async () => {
      await open("/sheet");
      for (const [i, player] of four.entries()) await page.type(`input[aria-label="Player ${i + 1}"]`, player);
      await page.click('//label[contains(., "Classic")]');
      await page.click(`//button[normalize-space()="Start the sheet"]`);
      await page.click('//*[@data-declarer][contains(., "Ben")]');
      for (const label of ["Dora", "Won", "Save"]) await page.click(`//dialog//button[normalize-space()="${label}"]`);
      await eventually(async () => assert.match((await texts("[data-totals]"))[0], /−20\s*\+20\s*−20\s*\+20/));
      await picture("sheet");
      assert.deepEqual(await page.evaluate(() => errors), []);
    });
  });
}
