// The site that has no server: what it offers, and how it keeps what is played on it.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertAccessible, coreStarted, screenOf, sitDown, startSite } from "./harness.mjs";
import { see } from "./rounds.mjs";
import { call, calledSau, mayPlay, play, playable, sie, valuesOf } from "./table-deals.mjs";

const site = await startSite({ front: "worker" });
after(site.stop);

async function atFirstCard(page) {
  await site.rig(calledSau);
  await sitDown(page);
  await call(page, "pass");
  await mayPlay(page);
}

const holds = (page, count) =>
  page.waitForFunction((n) => document.querySelectorAll("[data-card]").length === n, count);

async function download(page) {
  await page.goto("/you");
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("[data-download]")]);
  return readFile(await file.path(), "utf8");
}

async function upload(page, text) {
  await page.goto("/you");
  await page.setInputFiles("[data-upload]", { name: "data.json", mimeType: "text/plain", buffer: Buffer.from(text) });
  return page.locator("[data-imported], [role=alert]").innerText();
}

test("it offers only what works without a server, and says where friends' tables come from", async (t) => {
  const page = await site.open(t, { size: "small" });
  assert.equal(await page.getByRole("link", { name: "Daily deals" }).count(), 0);
  await page.click("[data-friends]");
  assert.match(await page.locator("[data-no-server]").innerText(), /starts the Schafkopf program/);
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await atFirstCard(page);
  await page.click("[data-menu]");
  assert.deepEqual(await valuesOf(page, "data-entry"), []);
});

test("a table keeps the screen awake, and asks for storage that lasts", async (t) => {
  const page = await site.open(t);
  await page.evaluate(() => {
    window.asked = [];
    navigator.storage.persist = async () => window.asked.push("persist");
    navigator.wakeLock.request = async () =>
      window.asked.push("lock") && { release: () => window.asked.push("release") };
  });
  await coreStarted(page);
  assert.deepEqual(await page.evaluate(() => window.asked), []);
  await atFirstCard(page);
  await page.goBack();
  await page.waitForFunction(() => window.asked.join() === "persist,lock,release");
});

test("two tabs at one table play one deal", async (t) => {
  const page = await site.open(t);
  await atFirstCard(page);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await mayPlay(tab);
  const tap = (where, card) => where.locator(`[data-card="${card}"]`).evaluate((button) => button.click());
  await Promise.all([tap(page, "E8"), tap(tab, "E9")]);
  for (const where of [page, tab]) await holds(where, 7);
  assert.deepEqual(await valuesOf(tab, "data-card"), await valuesOf(page, "data-card"));
  while (await mayPlay(tab)) await tab.locator(playable).first().click();
  assert.equal(await page.locator("[data-result]").innerText(), await tab.locator("[data-result]").innerText());
  assert.equal(JSON.parse(await download(page)).deals.length, 1);
});

test("a full disk is reported, and play goes on where it was once there is room", async (t) => {
  const page = await site.open(t);
  await atFirstCard(page);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...given) {
      if (self.full) throw new DOMException("full", "QuotaExceededError");
      return put.apply(this, given);
    };
    self.full = true;
  });
  await play(page, "E8");
  await page.getByText("This device cannot save").first().waitFor();
  await worker.evaluate(() => Object.assign(self, { full: false }) && null);
  await page.getByText("This device cannot save").first().waitFor({ state: "detached" });
  await page.reload();
  await holds(page, 7);
});

test("one file brings a table in mid-deal, progress and settings to another device", async (t) => {
  const phone = await site.open(t, { settings: { finishedLessons: "cards", level: "expert", solvedPuzzles: '["a"]' } });
  await atFirstCard(phone);
  const table = screenOf(phone);
  const file = await download(phone);
  const tablet = await site.open(t, { settings: { finishedLessons: "tricks", solvedPuzzles: '["b"]' } });

  await t.test("a file that is not whole is refused by its cause", async () => {
    assert.match(await upload(tablet, file.slice(0, -200)), /incomplete or has been edited/);
    assert.match(await upload(tablet, file.replace("expert", "Expert")), /incomplete or has been edited/);
    assert.match(await upload(tablet, '{"schafkopf":2}'), /newer version/);
    for (const text of ["", "null", '{"hands":[]}']) assert.match(await upload(tablet, text), /not a file from/);
  });

  await t.test("it is added to what is there, however an editor has saved it, and twice is once", async () => {
    const resaved = `\ufeff${JSON.stringify(JSON.parse(file), null, 2).replaceAll("\n", "\r\n")}\r\n`;
    for (const text of [resaved, file]) assert.doesNotMatch(await upload(tablet, text), /nothing|continued/);
    await assertAccessible(tablet);
    await tablet.click("[data-confirm]");
    await tablet.getByRole("link", { name: "Continue playing" }).click();
    await holds(tablet, 8);
    const { finishedLessons, solvedPuzzles, level } = await tablet.evaluate(() => ({ ...localStorage }));
    assert.deepEqual([finishedLessons, solvedPuzzles, level], ["tricks cards", '["b","a"]', "expert"]);
  });

  await t.test("a table that went on at both is named, and stays as it is", async () => {
    await phone.goto(table);
    await Promise.all([play(phone, "E8"), play(tablet, "E9")]);
    await Promise.all([holds(phone, 7), holds(tablet, 7)]);
    assert.match(await upload(tablet, await download(phone)), /One round was continued both/);
    await tablet.goto(table);
    await see(tablet, '[data-card="E8"]');
  });

  await t.test("the deals of a server come along, once", async () => {
    const deals = [{ id: "1", at: 1, seat: 1, game: sie }];
    const content = { schafkopf: 1, deals, server: { origin: "https://club.test", link: "" }, browser: {} };
    const checksum = createHash("sha256").update(JSON.stringify(content)).digest("hex");
    for (const _ of [1, 2])
      assert.match(await upload(tablet, JSON.stringify({ ...content, checksum })), /club.test stay/);
    assert.deepEqual(
      JSON.parse(await download(tablet)).deals.map(({ payout }) => payout),
      [600],
    );
  });

  await t.test("deleting leaves nothing of it", async () => {
    await tablet.goto("/you");
    await tablet.click("[data-delete]");
    await tablet.click("[data-confirm]");
    await tablet.getByText("Your data has been deleted.").waitFor();
    const { rounds, device } = JSON.parse(await download(tablet));
    assert.deepEqual([rounds, device.events], [[], []]);
  });
});
