// A round keeps its score with real cards.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertAccessible, needsServer, startSite } from "./harness.mjs";
import { four, reads, sheetsAt, solo, tap, totals } from "./sheet-steps.mjs";
import { rows } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const { api, keep } = sheetsAt(site);

test("a round of five starts a sheet, and a friend follows it", needsServer, async (t) => {
  const page = await site.open(t, { size: "small", path: "/sheet", expectedErrors: /422/ });
  await tap(page, "One more player");
  for (const [index, name] of [...four, "anna"].entries())
    await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
  await page.getByLabel("Classic").click();
  await tap(page, "Start the sheet");
  await reads(page, "[data-refusal]", /same name/);
  await assertAccessible(page);
  await page.getByLabel("Player 5", { exact: true }).fill("<b>Eva");
  await tap(page, "Start the sheet");
  await reads(page, "[data-next]", /Anna deals and sits out/);
  await tap(page, "Let others follow");
  const link = await page.locator("[data-link]").inputValue();
  await page.keyboard.press("Escape");
  const friend = await site.open(t, { size: "desktop", language: "nb", path: link });

  await t.test("an ordinary game takes four taps, and shows its price first", async () => {
    await page.evaluate(() => {
      window.taps = 0;
      addEventListener("click", () => window.taps++, true);
    });
    await tap(page, "Ben", "Dora", "Won");
    await reads(page, "[data-preview]", /^Base price 20 The game is worth 20 Ben \+20 Cem −20 Dora \+20 <b>Eva −20$/);
    await tap(page, "Save");
    await totals(page, "0 +20 −20 +20 −20");
    assert.equal(await page.evaluate(() => window.taps), 4);
    await reads(page, "[data-next]", /^Ben deals and sits out$/);
    await assertAccessible(page);
  });

  await t.test("the friend sees it, and has no keys", async () => {
    await totals(friend, "0 +20 −20 +20 −20");
    assert.equal(await friend.locator("[data-declarer]").count(), 0);
  });

  await t.test("a player leaves", async () => {
    await tap(page, "Menu", "Players and rules", "Ben leaves", "Apply from the next deal");
    await reads(page, "[data-next]", /^Cem deals$/);
  });

  await t.test("the keeper's link hands over the pen, and leaves the address", async () => {
    await tap(page, "Menu", "Hand over the pen");
    await friend.goto(await page.locator("[data-link]").inputValue());
    await friend.locator("[data-declarer]").first().waitFor();
    await reads(friend, "[data-next]", /^Cem gir$/);
    assert.equal(friend.url(), link);
    await tap(friend, "Cem", "Solo", "Tapt", "Lagre");
    await totals(friend, "+50 +20 −170 +70 +30");
  });

  await t.test("the sheet is listed", async () => {
    await page.goto("/sheet");
    await reads(page, ".shelf a", /^Anna, Cem, Dora, <b>Eva .* you have the pen$/);
  });
});

test("Bock, Ramsch and free amounts, in German", async (t) => {
  const { page } = await keep(t, { rules: "wirtshaus", language: "de", expectedErrors: /422/ });
  await tap(page, "Anderes …", "Bock", "Eintragen");
  await reads(page, "[data-next]", /Bock: noch 4/);
  await tap(page, "Anna", "Wenz", "Gewonnen", "Schneider", "Laufende +", "Gedoppelt +");
  await reads(
    page,
    "[data-price]",
    /^Grundtarif 50 Schneider \+ 10 2 Laufende \+ 20 Gedoppelt × 2 Bock × 2 Spielwert 320$/,
  );
  await assertAccessible(page);
  await tap(page, "Eintragen");
  await totals(page, "+960 −320 −320 −320");
  await tap(page, "Ramsch", "Ben", "Jungfrauen +");
  await tap(page, "Eintragen");
  await totals(page, "+1040 −560 −240 −240");

  await tap(page, "Anderes …", "Beträge");
  await page.getByLabel("Anna", { exact: true }).fill("40");
  await page.getByLabel("Cem", { exact: true }).fill("40");
  await tap(page, "Eintragen");
  await reads(page, "[data-refusal]", /zusammen null/);
  await tap(page, "Anna zahlt", "Eintragen");
  await totals(page, "+1000 −560 −200 −240");

  await page.getByLabel("Saison", { exact: true }).click();
  assert.deepEqual(await rows(page, "[data-debts] tbody tr"), ["Ben →Anna 560", "Dora →Anna 240", "Cem →Anna 200"]);
  assert.equal(await page.locator("[data-chart] polyline").count(), 4);
  await page.locator("[data-record] summary").first().click();
  assert((await rows(page, "[data-record][open] tbody tr")).includes("Wenz 1 von 1 +960"));
  await assertAccessible(page);
  const [download] = await Promise.all([page.waitForEvent("download"), page.locator("[data-csv]").click()]);
  assert.match(await readFile(await download.path(), "utf8"), /Abend;/);
});

test("a row is corrected, deleted and brought back, and the Stock follows", async (t) => {
  const entered = [{ kind: "pass" }, { kind: "rufspiel", declarers: ["Anna", "Ben"], won: true }];
  const { page } = await keep(t, { rules: { preset: "classic", all_pass: "stock" }, entered });
  await totals(page, "+30 +30 −30 −30 0");
  await page.locator("[data-sheet-row] th button").last().click();
  await tap(page, "Correct or delete");
  await page.locator("[data-save]").waitFor();
  await tap(page, "Lost", "Save");
  await totals(page, "−50 −50 +10 +10 80");
  await tap(page, "Correct or delete");
  await page.locator("[data-delete]").click();
  await totals(page, "−10 −10 −10 −10 40");
  await tap(page, "Undo", "Undo");
  await totals(page, "−50 −50 +10 +10 80");
});

test("a keeper meets other pens", async (t) => {
  const { page, sheet, token } = await keep(t, { expectedErrors: /40[34]/ });

  await t.test("a wrong link takes nobody's pen", async () => {
    await page.goto(`/sheet/${sheet}#wrong`);
    await reads(page, "[data-refusal]", /does not give you the pen/);
  });

  await t.test("a row that is being written meets the table as another pen leaves it", async () => {
    await tap(page, "Ben", "Solo", "Won");
    await api(`sheets/${sheet}/seating`, token, { players: [...four, "Eva"] });
    await reads(page, "[data-preview] ul", /^Ben \+150 Cem −50 Dora −50 Eva −50$/);
  });

  await t.test("a name is corrected for good", async () => {
    await page.keyboard.press("Escape");
    await page.locator("[data-menu]").click();
    await tap(page, "Correct a name", "Eva");
    await page.getByLabel("New name").fill("Evi");
    await page.locator("[data-confirm]").click();
    await page.locator("dialog[open]").waitFor({ state: "detached" });
    assert.deepEqual((await api(`sheets/${sheet}`)).names, [...four, "Evi"]);
  });

  await t.test("a wrong address says so", async () => {
    await page.goto("/sheet/none");
    await reads(page, "h1", /does not exist/);
  });
});

test("a long evening is drawn some rows at a time, and its keeper opens the online table", needsServer, async (t) => {
  const { page, sheet } = await keep(t, { entered: Array(63).fill(solo) });
  const numbers = async () => (await rows(page, ".deal-number")).map(Number);
  assert.deepEqual([(await numbers()).length, (await numbers()).at(-1)], [60, 63]);
  await page.getByLabel("Go to row").fill("3");
  await reads(page, ".deal-number", /^3$/);
  await tap(page, "Earlier rows");
  await reads(page, ".deal-number", /^1$/);

  await tap(page, "Menu", "Open the round’s online table");
  await page.getByLabel("Your name").fill("Anna");
  await tap(page, "Open the table");
  await page.locator("[data-lobby]").waitFor();
  assert.equal(new URL(page.url()).pathname, `/t/${sheet}`);
});
