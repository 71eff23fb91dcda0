// Three keep their score in money and by card points, and take the season to another sheet.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, coreStarted, needsServer, startSite } from "./harness.mjs";
import { closed, four, reads, sheetsAt, tap, totals } from "./sheet-steps.mjs";

const site = await startSite({ core: true });
after(site.stop);

const { keep } = sheetsAt(site);
const csvFile = (text) => ({ name: "season.csv", mimeType: "text/csv", buffer: Buffer.from(text) });

test("card points, money, and a season that is read back in without a network", needsServer, async (t) => {
  const rules = { preset: "hausrunde", currency: "EUR", tariff: { herz_solo: 60 } };
  const { page, sheet } = await keep(t, { rules, players: four.slice(0, 3), expectedErrors: /ERR_INTERNET|Failed to/ });
  await tap(page, "Ben", "Herz");
  await page.getByLabel("card points (optional)").fill("95");
  await reads(page, "[data-preview]", /^95 card points: won, with Schneider.* Ben \+€1.40/);
  assert.equal(await page.getByRole("button", { name: "Schneider" }).getAttribute("aria-pressed"), "true");
  await assertAccessible(page);
  await tap(page, "Save");
  await closed(page);
  await tap(page, "Other …", "Amounts");
  await page.getByLabel("Anna", { exact: true }).fill("0,20");
  await page.getByLabel("Cem", { exact: true }).fill("-0.20 €");
  await tap(page, "Save");
  await totals(page, "−€0.50 +€1.40 −€0.90");

  const csv = await (await site.api(`sheets/${sheet}/csv?language=de`)).text();
  await coreStarted(page);
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Your sheets" }).click();
  await page.locator("[data-season]").setInputFiles(csvFile(csv.replace("1,40", "1,50")));
  await reads(page, "[data-refusal]", /^Line 2: The amounts and the Stock sum to 0.10, not to zero/);
  await page.locator("[data-season]").setInputFiles(csvFile(csv));
  await totals(page, "−€0.50 +€1.40 −€0.90");
  const address = page.url();
  assert(!address.includes(sheet));
  await tap(page, "Anna", "Won", "Save");
  await totals(page, "+€1.00 −€0.50 −€0.50");
  await page.getByRole("link", { name: "Your sheets" }).click();
  await page.locator("[data-season]").setInputFiles(csvFile(csv));
  await page.waitForURL(address);
});
