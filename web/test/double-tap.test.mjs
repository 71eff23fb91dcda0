// The second half of a double tap must miss what the first half has brought under the finger.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { startSite } from "./harness.mjs";
import { roundsAt, see } from "./rounds.mjs";
import { everyContract } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

async function doubleTap(page, selector) {
  await page.locator(selector).click({ trial: true });
  const { x, y, width, height } = await page.locator(selector).boundingBox();
  const tap = (stray) => page.touchscreen.tap(x + width / 2 + stray, y + height / 2);
  await Promise.all([tap(0), tap(3)]);
}

test("a double tap does one thing, and keys are not held up", async (t) => {
  const round = await roundsAt(site).gather(["Anna"], { deals: [everyContract], rules: "wirtshaus" });
  const page = await round.open(t, 0);
  await see(page, '[data-decline="knock"], [data-higher]');
  if (await page.locator("[data-decline]").count()) await page.locator("[data-decline]").click();
  await doubleTap(page, "[data-higher]");
  await doubleTap(page, "[data-back]");
  await page.locator("[data-higher]").press("Enter");
  await page.locator("[data-back]").press("Enter");
  await see(page, "[data-higher]");
  assert.deepEqual((await round.view(0)).game.calls ?? [], []);

  await doubleTap(page, "[data-menu]");
  await page.locator(".tap-shield").waitFor({ state: "detached" });
  assert(await page.getByRole("dialog").isVisible(), "the second tap closed the menu");
});
