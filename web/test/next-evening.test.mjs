// How one evening gives way to the next, and what an online deal takes over from the sheet.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";
import { gone, roundsAt, see, sitsAs } from "./rounds.mjs";
import { rows, sie } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);
const { api, gather, playSie } = roundsAt(site);

const four = ["Anna", "Ben", "Cem", "Dora"];

test("a week later, Next deal brings the old evening's settlement, then the lobby", async (t) => {
  const round = await gather(four);
  await playSie(round);
  await site.skip("168h");
  const anna = await round.open(t, 0);
  await anna.locator("[data-next]").click();
  await anna.locator("[data-settlement]").getByText("It ended by itself").waitFor();
  assert.equal((await rows(anna, "[data-standings] tr")).length, 4);
  await anna.locator("[data-new-evening]").click();
  await see(anna, "[data-lobby] [data-fill]");
  assert.deepEqual(await rows(anna, ".chairs li:not(.empty) b"), ["Anna"]);
});

test("a new browser starts the next evening at a table that was full", async (t) => {
  const round = await gather(four);
  await playSie(round);
  await round.act(0, { end_evening: true });
  const page = await site.open(t, { path: round.path });
  await page.locator("[data-watch]").click();
  await page.locator("[data-new-evening]").click();
  await page.getByRole("button", { name: "I am Cem" }).click();
  await page.locator("[data-close-settlement]").click();
  await see(page, "[data-lobby] [data-fill]");
  assert.deepEqual(await rows(page, ".chairs li:not(.empty) b"), ["Cem"]);
});

test("each closes the settlement himself, over the lobby or a deal", async (t) => {
  const round = await gather(["Anna", "Ben", "Cem"], { deals: [sie, sie] });
  await playSie(round);
  await round.act(0, { end_evening: true });
  const [anna, ben, cem] = [await round.open(t, 0), await round.open(t, 1), await round.open(t, 2)];
  await see(ben, '[data-settlement] [data-standings] :text("Bot")');
  const standings = await rows(ben, "[data-standings] tr");
  await anna.locator("[data-new-evening]").click();
  await gone(anna, "[data-settlement]");
  await see(ben, "[data-lobby] [data-settlement]");
  await assertAccessible(ben);

  await cem.locator("[data-close-settlement]").click();
  await see(cem, '[data-status="watching"]');
  await anna.locator("[data-fill]").click();
  await see(ben, "[data-phase] [data-settlement]");
  await ben.reload();
  await see(ben, "[data-phase] [data-settlement]");
  assert.deepEqual(await rows(ben, "[data-standings] tr"), standings);
  await assertAccessible(ben);
  await ben.locator("[data-new-evening]").click();
  await see(ben, '[data-status="queued"]');
  await gone(ben, "[data-settlement]");
});

test("against bots, seven hours later, a notice gives the last score", async (t) => {
  const round = await gather(["Anna"], { deals: [sie, sie] });
  const { players, seat } = await playSie(round);
  await site.skip("7h");
  const page = await round.open(t, 0);
  await page.locator("[data-next]").click();
  const notice = await page.locator("[data-new-evening-notice]").innerText();
  assert(notice.includes(`ended at ${String(players[seat].total).replace("-", "−")}.`), notice);
  await see(page, '[data-side="south"] [data-total="0"]');
  await assertAccessible(page);
  await page.locator("[data-close-settlement]").click();
  await gone(page, "[data-new-evening-notice]");
});

test("an online deal shows the Bock that was called on the sheet", async (t) => {
  const pen = await api("sheets", undefined, { players: four, rules: "classic" });
  await api(`sheets/${pen.sheet}/rows`, pen.token, { kind: "bock" });
  await site.rig(sie);
  const { table, token } = await api("tables", pen.token, { sheet: pen.sheet, name: "Anna", bots: 3, pace: 0 });
  const page = await site.open(t, { size: "small", path: `/t/${table}#${token}` });
  await sitsAs(page, "Anna");
  await see(page, '[data-bock="1"]');
  await playSie({ table, tokens: [token] });
  await page.locator("[data-price] tr", { hasText: /Bock\s*× 2/ }).waitFor();
  assert.equal(await page.locator("[data-scores]").getByRole("img", { name: "Bot" }).count(), 3);
});
