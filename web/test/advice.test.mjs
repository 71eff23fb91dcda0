import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";
import { rows, valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const hand = "EO SU HA H7 EA G7 SA S8".split(" ");
const settled = (page) => page.locator('.advice-position[aria-busy="false"]').waitFor();

async function ranking(page) {
  await page.locator("[data-ranking]").waitFor();
  return rows(page, "[data-ranking] summary");
}

/** Taps by keyboard, which the guard against double taps leaves alone, and waits for the next position. */
async function enter(page, button) {
  const before = page.url();
  await button.press("Enter");
  await page.waitForURL((url) => url.href !== before);
  await settled(page);
}
const say = (page, name) => enter(page, page.locator("[data-calls]").getByRole("button", { name, exact: true }));
const play = (page, card) => enter(page, page.locator(`[data-card="${card}"]:enabled`));

test("a position is entered step by step, undone, and its link gives another the same answer", async (t) => {
  const page = await site.open(t, { path: "/advice", size: "small" });
  await page.getByRole("radio", { name: "Third" }).check();
  await page.getByRole("combobox").selectOption({ label: "Classic" });
  for (const card of hand.slice(1)) await page.locator(`[data-card="${card}"]`).click();
  await page.reload();
  await page.getByText("7 of 8").waitFor();
  await assertAccessible(page);
  await play(page, hand[0]);
  await say(page, "I would play");
  await say(page, "Pass");
  assert.match((await ranking(page))[0], /^Pass/);
  await say(page, "Pass");
  await say(page, "Pass");
  const contracts = await rows(page, "[data-calls] button");
  assert(contracts.includes("Rufspiel with the Gras-Sau") && contracts.includes("Wenz"), contracts);
  await say(page, "Rufspiel with the Eichel-Sau");

  const offered = await page.locator(".advice-next [data-card]:enabled").count();
  assert.equal(offered, 24);
  await play(page, "GO");
  await say(page, "None of them");
  await play(page, "H8");
  await enter(page, page.locator("[data-undo]"));
  assert.deepEqual(await valuesOf(page, "data-played"), ["GO"]);
  await play(page, "H9");
  const answer = await ranking(page);
  assert.deepEqual(answer.map((row) => row.split(/\s/)[0]).toSorted(), [
    "Eichel-Ober",
    "Herz-Sau",
    "Herz-Seven",
    "Schellen-Unter",
  ]);
  await assertAccessible(page);

  await page.locator("[data-share]").click();
  const other = await site.open(t, { path: await page.locator("[data-link]").inputValue(), size: "desktop" });
  assert.deepEqual(await ranking(other), answer);
});

test("a typed game is read, a fault in it is named, and a change that does not fit is not made in silence", async (t) => {
  const page = await site.open(t, { path: "/advice", language: "de", expectedErrors: /422/ });
  await page.locator(".advice-paste summary").click();
  await page.locator("textarea").fill("EO SU Alte");
  await page.locator("[data-read]").click();
  await page.getByRole("alert").getByText("mehrere Karten").waitFor();
  await page.locator("textarea").fill(await page.locator("textarea").getAttribute("placeholder"));
  await page.locator("[data-read]").click();
  await page.getByText("Rechts: Wenz").waitFor();

  await page.locator("[data-change]").click();
  await page.locator('[data-card="S8"]').click();
  await page.locator('[data-card="EU"]').click();
  await page.locator("[data-refusal]").waitFor();
  await page.locator("[data-restart]").press("Enter");
  await page.getByText("Rechts sagt …").waitFor();
});

test("half a hand asks about a knock, and a damaged link says so", async (t) => {
  const path = "/advice#rules=wirtshaus&seat=0&hand=EO.GO.HO.HA";
  const page = await site.open(t, { path, expectedErrors: /4\d\d/ });
  assert.match((await ranking(page))[0], /^Knock/);
  for (const damaged of ["rules=wirts&seat=0", "seat=0&hand=EO.GO.H", "seat=9&hand=EO"]) {
    await page.goto(`/advice#${damaged}`);
    await page.getByText("This position cannot be.").waitFor();
    await page.locator("[data-new]").press("Enter");
    await page.getByText("0 of 8").waitFor();
  }
});

test("a Hochzeit's partner says which card he gave and which trump he got", async (t) => {
  const wedding = "calls=pass.hochzeit.pass.pass&kind=hochzeit&declarer=1&partner=2";
  const page = await site.open(t, { path: `/advice#rules=hausrunde&seat=2&hand=${hand.join(".")}&${wedding}` });
  assert.equal((await ranking(page)).length, 4);
  await page.locator('[data-card="G7"]:enabled').press("Enter");
  await play(page, "GO");
  const held = await valuesOf(page, "data-card");
  assert.deepEqual(held.slice(0, 3), ["EO", "GO", "SU"]);
  assert.equal(await page.locator('[data-card="G7"]:enabled').count(), 0);
});
