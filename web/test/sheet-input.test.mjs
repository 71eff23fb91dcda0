// What a keeper enters is never changed, dropped or counted without a word.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertAccessible, needsServer, startSite } from "./harness.mjs";
import { closed, five, reads, sheetsAt, solo, tap, totals } from "./sheet-steps.mjs";

const site = await startSite();
after(site.stop);
const { api, keep } = sheetsAt(site);

/** Cuts the link at the next write, which arrives or not. Returns what mends the link. */
async function cutLink(page, arrives) {
  let cut = false;
  await page.route("**/api/sheets/**", async (route) => {
    const writes = /\/rows(\/\d+)?\?/.test(route.request().url());
    if (!cut && !writes) return route.continue();
    if (!cut && arrives) await route.fetch();
    cut = true;
    await route.abort();
  });
  return () => page.unroute("**/api/sheets/**");
}

test("after a lost answer the page finds out what became of the row", needsServer, async (t) => {
  const { page, sheet } = await keep(t, { expectedErrors: /ERR_FAILED|409/ });
  const count = async () => (await api(`sheets/${sheet}`)).rows.length;
  async function lose(arrives, keys = ["Anna", "Solo", "Won", "Save"]) {
    const mend = await cutLink(page, arrives);
    await tap(page, ...keys);
    await reads(page, "dialog [data-refusal]", /No connection/);
    return mend;
  }

  await t.test("it was saved, and the page is reloaded", async () => {
    await (await lose(true))();
    await page.reload();
    await page.locator("[data-declarer]").first().waitFor();
    assert.deepEqual([await count(), await page.locator("[data-refusal]").count()], [1, 0]);
  });

  await t.test("it was saved, and then edited", async () => {
    const mend = await lose(true);
    await tap(page, "Schneider");
    await mend();
    await reads(page, ".dock [data-refusal]", /saved after all/);
    await totals(page, "+300 −100 −100 −100");
  });

  await t.test("it was saved, and then discarded", async () => {
    const mend = await lose(true);
    await tap(page, "Close", "Discard");
    await reads(page, ".dock [data-refusal]", /may have been saved/);
    await mend();
    await reads(page, ".dock [data-refusal]", /^Solo, Anna: it was saved before you discarded it/);
    await tap(page, "Undo");
    await reads(page, "dialog", /Take back the last row\? Solo, Anna/);
    await tap(page, "Undo");
    await totals(page, "+300 −100 −100 −100");
  });

  await t.test("it never arrived", async () => {
    await (await lose(false))();
    await reads(page, "dialog [data-refusal]", /connection is back/);
    await tap(page, "Close");
    await reads(page, ".dock-unsaved", /^An unfinished row/);
    assert.equal(await count(), 2);
    await tap(page, "Discard");
  });

  await t.test("it was a deletion", async () => {
    await page.locator("[data-sheet-row] th button").last().click();
    await tap(page, "Correct or delete");
    await page.locator("[data-delete]").waitFor();
    await (await lose(true, ["Delete"]))();
    await closed(page);
    await totals(page, "+150 −50 −50 −50");
  });
});

test("a forgotten row is inserted, and a late one moved to its evening", async (t) => {
  const by = (name) => ({ ...solo, declarers: [name] });
  const { page, sheet, token } = await keep(t, { entered: [by("Anna"), by("Cem")] });
  const evening = async (number) =>
    (await api(`sheets/${sheet}?evening=${number}`)).rows.map((row) => row.declarers[0]);
  await tap(page, "Ben", "Solo", "Won");
  await page.getByText("Insert it earlier").click();
  await page.getByLabel("Which evening").selectOption("1");
  await page.getByLabel("Where in the evening").selectOption({ label: "Before 2: Solo, Cem" });
  await assertAccessible(page);
  await tap(page, "Save");
  await closed(page);
  assert.deepEqual(await evening(1), ["Anna", "Ben", "Cem"]);

  await api(`sheets/${sheet}/seating`, token, { new_evening: true, players: five, dealer: "Eva" });
  await api(`sheets/${sheet}/rows`, token, by("Dora"));
  await reads(page, "[data-sheet-row]", /Solo Dora/);
  await page.locator("[data-sheet-row] th button").click();
  await tap(page, "Correct or delete");
  await page.getByText("Move the row").click();
  await page.getByLabel("Which evening").selectOption("1");
  await tap(page, "Save");
  await closed(page);
  assert.deepEqual(await evening(1), ["Anna", "Ben", "Cem", "Dora"]);
});

test("an amount or a note that cannot be taken stays as typed, with the reason", async (t) => {
  const { page } = await keep(t);
  await tap(page, "Other …", "Amounts");
  for (const [label, text, reason] of [
    ["Anna", "2,50", /whole numbers/],
    ["Anna", "20000000000", /at most a billion/],
    ["Note", "x".repeat(101), /at most 100 characters/],
  ]) {
    const field = page.getByLabel(label, { exact: true });
    await field.fill(text);
    await reads(page, "[data-preview]", reason);
    assert.equal(await field.inputValue(), text);
  }
});

test("the English page asks for a CSV with commas", async (t) => {
  const { page } = await keep(t, { entered: [{ ...solo, note: "beer,=6*7,paid" }] });
  await tap(page, "Menu");
  const link = page.getByRole("link", { name: "Download as CSV" });
  const [download] = await Promise.all([page.waitForEvent("download"), link.click()]);
  assert.match(await readFile(await download.path(), "utf8"), /,Solo,Anna,won,150,-50,-50,-50,0,"beer,'=6\*7,paid"/);
});

test("a double tap on Save saves one row, and opens nothing", async (t) => {
  const { page, sheet } = await keep(t, { entered: [solo] });
  await page.clock.install();
  const undo = await page.locator("[data-undo]").boundingBox();
  await tap(page, "Ben", "Solo", "Won");
  const save = await page.locator("[data-save]").boundingBox();
  const spot = [undo.x + undo.width / 2, (Math.max(undo.y, save.y) + save.y + save.height) / 2];
  // With the clock held, the second tap is in time however slow the machine is.
  await page.clock.pauseAt(Date.now() + 10_000);
  await page.touchscreen.tap(...spot);
  await totals(page, "+100 +100 −100 −100");
  await page.touchscreen.tap(...spot);
  await page.clock.runFor(1000);
  assert.deepEqual([await page.locator("dialog").count(), (await api(`sheets/${sheet}`)).rows.length], [0, 2]);
  await page.touchscreen.tap(...spot);
  await page.locator("[data-confirm]").waitFor();
});
