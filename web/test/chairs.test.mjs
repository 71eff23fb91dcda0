// Six friends and a seventh, who has to ask for a chair, play a whole evening.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, needsServer, startSite } from "./harness.mjs";
import { giveName, roundsAt, see } from "./rounds.mjs";
import { call, declare, sie } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);
const { api } = roundsAt(site);

const names = ["Anna", "Ben", "Cem", "Dora", "Eva", "Maximiliane", "Gro"];
const narrow = { width: 320, height: 568 };
const sideways = { width: 568, height: 320 };

async function assertInSight(page, selector) {
  for (const size of [sideways, narrow]) {
    await page.setViewportSize(size);
    for (const element of await page.locator(selector).all()) {
      const uncovered = await element.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return element.contains(document.elementFromPoint(x + width / 2, y + height * 0.75));
      });
      assert(uncovered, `"${await element.textContent()}" is out of sight at ${size.width}`);
    }
  }
}

test("seven people through a whole evening", needsServer, async (t) => {
  for (let deal = 0; deal < 8; deal++) await site.rig(sie);
  const anna = await site.open(t, { size: narrow });
  await anna.getByRole("button", { name: "Play with friends" }).click();
  await anna.getByRole("combobox", { name: "Players" }).selectOption("6");
  await giveName(anna, "Anna");
  await see(anna, "[data-lobby]");
  const path = new URL(anna.url()).pathname;
  const view = () => api(`tables/${path.split("/").at(-1)}`);
  const pages = { Anna: anna };
  for (const name of names.slice(1)) {
    if (name === "Maximiliane") await see(anna, '[data-fill]:text("Start with 5 players")');
    pages[name] = await site.open(t, { path, size: narrow });
    await giveName(pages[name], name);
    await see(pages[name], '[data-lobby], [data-phase], [data-status="asking"]');
  }
  await see(anna, "[data-admit]");
  await anna.getByRole("button", { name: "Pull up a chair" }).click();
  await see(pages.Gro, '[data-status="queued"]');

  const pauses = Object.fromEntries(names.map((name) => [name, 0]));
  const values = [];
  for (let deal = 1; deal <= 8; deal++) {
    await see(anna, `[data-deal="${deal}"]`);
    const { players, out } = await view();
    for (const { name } of out) {
      if (deal > 1) pauses[name]++;
      await see(pages[name], `[data-deal="${deal}"] [data-status="seated"]`);
      assert.equal(await pages[name].locator(".hand [data-card]").count(), 0);
    }
    if (deal === 2) {
      const resting = pages[out[0].name];
      await resting.locator("[data-talk]").click();
      await resting.locator('[data-phrase="cheers"]').click();
      await see(pages[players[0].name], `[data-remark]:has-text("${out[0].name}")`);
      assert.equal(await resting.locator("[data-sitting-out] li").count(), 3);
      await assertAccessible(resting);
      await anna.locator("[data-menu]").click();
      await anna.locator("[data-start-bock]").click();
      await anna.locator("[data-confirm-bock]").click();
      await see(pages.Ben, '[data-news] :text("7 games count double")');
      await anna.keyboard.press("Escape");
    }
    for (const [seat, { name }] of players.entries()) {
      const page = pages[name];
      await call(page, sie.calls[seat]);
    }
    await declare(pages[players[1].name], "sie");
    await see(pages[out[0].name], "[data-result]");
    values.push((await view()).state.result.payout[1]);
    if (deal === 3) {
      assert.equal(await anna.locator("[data-scores] tbody tr").count(), 7);
      await assertInSight(pages[players[0].name], "[data-scores] tbody th, [data-next]");
    }
    if (deal < 8) for (const { name } of players) await pages[name].locator("[data-next]").click();
  }
  assert.deepEqual(Object.values(pauses), [3, 3, 3, 3, 3, 3, 3]);
  assert.deepEqual(
    values.map((value) => value / values[0]),
    [1, 1, 2, 2, 2, 2, 2, 2],
  );

  await anna.locator("[data-menu]").click();
  await anna.locator("[data-end-evening]").click();
  await anna.locator("[data-settle]").click();
  for (const page of Object.values(pages)) await see(page, "[data-settlement]");
  const { totals } = (await view()).settlement;
  assert.deepEqual(Object.keys(totals).sort(), [...names].sort());
  assert.equal(
    Object.values(totals).reduce((sum, total) => sum + total),
    0,
  );
  const shown = await pages.Gro.locator("[data-settlement]").textContent();
  for (const name of names) assert(shown.includes(name), name);
  await assertAccessible(anna);
});
