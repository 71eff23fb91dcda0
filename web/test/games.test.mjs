import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, screenOf, sitDown, startSite } from "./harness.mjs";
import { gone, see } from "./rounds.mjs";
import { finishByApi, playable } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const solos = Object.values(JSON.parse(readFileSync(new URL("solos.json", import.meta.url)))).map(
  ({ hands, plays }) => ({
    names: ["Anna", "Ben", "Cem", "Dora"],
    hands: hands.map((hand) => hand.split(" ")),
    calls: ["solo", "pass", "pass", "pass"],
    contract: { kind: "solo", suit: "H", declarer: 0 },
    plays: plays.split(" "),
  }),
);

const count = (page, selector, n) =>
  page.waitForFunction(([selector, n]) => document.querySelectorAll(selector).length === n, [selector, n], {
    timeout: 150_000,
  });

test("a sitting ends with its dearest mistakes, which can be tried again, and its deal is kept", async (t) => {
  const page = await site.open(t, { size: "small" });
  const { names: _, ...solo } = solos[3];
  await site.rig(solo);
  await sitDown(page);
  await finishByApi(page, solo);
  await page.locator("[data-menu]").click();
  await page.locator("[data-end-evening]").click();
  await page.locator("[data-settle]").click();
  await see(page, "[data-find-mistakes], [data-sitting]");
  if (await page.locator("[data-find-mistakes]").count()) await page.locator("[data-find-mistakes]").click();
  await see(page, '[data-sitting="graded"] [data-mistake]');
  await assertAccessible(page);
  await page.locator("[data-try-again]").first().click();
  await see(page, `${playable}, [data-call]`);
  assert.match(page.url(), /#\d+-play$/);

  await page.goto("/games");
  await see(page, "[data-mistake]");
  await page.locator("[data-deal] button").click();
  await see(page, "[data-outcome]");
  assert.match(screenOf(page), /^\/review\//);
  assert.match(await page.locator("[data-outcome]").innerText(), /^You/);
});

test("imported games join once, are filtered and rated, and can be removed", async (t) => {
  const page = await site.open(t, { size: "small", language: "de", path: "/games/import" });
  const games = [...solos.slice(0, 6), { ...solos[3], rules: "classic" }];
  await page.locator("textarea").fill(games.map((game) => JSON.stringify(game)).join("\n"));
  await page.locator("[data-read]").click();
  await page.locator("[data-who]").selectOption("Anna");
  await page.getByLabel("Dein Platz in Spiel 1").selectOption({ index: 2 });
  for (const added of [games.length, 0]) {
    await page.locator("[data-keep]").click();
    await see(page, `[data-kept="${added}"]`);
  }
  await assertAccessible(page);
  await page.locator("[data-kept] a").click();
  await count(page, "[data-deal]", games.length);
  await count(page, '[data-deal="ungraded"]', 0);
  await assertAccessible(page);
  await page.getByLabel("Rolle").selectOption("defending");
  await count(page, "[data-deal]", 1);
  await page.locator("[data-remove]").click();
  await page.locator("[data-confirm]").click();
  await gone(page, "[data-deal]");

  await page.goto("/games/progress");
  await see(page, `[data-rating="${games.length - 1}"] svg`);
  await assertAccessible(page);
  assert.equal(await page.locator("html").evaluate((all) => all.scrollWidth), 360);
  await page.locator("[data-theme] a").click();
  assert.match(screenOf(page), /^\/(puzzles|drills)\//);
});
