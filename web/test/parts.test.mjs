// What each screen fetches, and what happens if it cannot. No service worker runs here, as over plain HTTP.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertAccessible, screenFetched, sitDown, startSite } from "./harness.mjs";
import { call, calledSau, finishByApi, valuesOf } from "./table-deals.mjs";

const site = await startSite({ front: "server" });
after(site.stop);

const expectedErrors = /Failed to load resource|WebSocket/;
const parts = /\/parts\//;
const shown = (page, text) => page.getByText(text).first().waitFor();
const reload = (page) => page.locator("[data-reload]").click();

/** The code and styles that the page has fetched: the screens and languages by name, and the gzipped size of all. */
async function fetched(page) {
  const urls = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const paths = urls.map((url) => new URL(url).pathname).filter((path) => /\.(js|css)$/.test(path));
  const size = (path) => gzipSync(readFileSync(new URL(`../dist${path}`, import.meta.url))).length;
  return {
    named: paths.flatMap((path) => path.match(/(?<=parts\/)(?!chunk)\w+/) ?? []).sort(),
    files: paths.length,
    bytes: paths.reduce((sum, path) => sum + size(path), 0),
  };
}

async function hand(page) {
  await page.locator('[data-call="pass"]').waitFor();
  return valuesOf(page, "data-card");
}

test("the first screen fetches one language and no other screen, and a deal only the table besides", async (t) => {
  await site.rig(calledSau);
  const page = await site.open(t, { language: "de" });
  await page.waitForLoadState("networkidle");
  const first = await fetched(page);
  t.diagnostic(`first screen: ${first.bytes} bytes gzipped, in ${first.files} files`);
  assert.deepEqual(first.named, ["de"]);
  assert.equal(first.files, 4);
  assert(first.bytes < 110_000, `${first.bytes} bytes`);

  await sitDown(page);
  const table = await fetched(page);
  t.diagnostic(`first deal: ${table.bytes} bytes gzipped, in ${table.files} files`);
  assert.deepEqual(table.named, ["Play", "de"]);
  assert(table.bytes - first.bytes < 60_000, `${table.bytes - first.bytes} bytes more`);

  // So a connection that is lost in mid-deal keeps nothing of the table from showing.
  await page.route(parts, (route) => route.abort());
  await finishByApi(page, calledSau);
  await page.locator("[data-menu]").click();
  await page.getByRole("dialog").waitFor();
  assert.deepEqual(await fetched(page), table);
  assert.equal(await page.evaluate(() => document.styleSheets.length), 1);
});

test("with no network a screen says so, the page stays, and it opens once the network is back", async (t) => {
  const page = await site.open(t, { size: "small", expectedErrors });
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Rules" }).click();
  await shown(page, "This could not be loaded");
  await assertAccessible(page);
  await reload(page);
  await shown(page, "Still no connection");
  await page.getByRole("link", { name: "To the first screen" }).click();
  await shown(page, "Deal me in");
  await page.goBack();
  await page.context().setOffline(false);
  await reload(page);
  await shown(page, "Who wins");
});

test("a deal is kept when an updated server no longer has the table's code", async (t) => {
  await site.rig(calledSau);
  const page = await site.open(t, { expectedErrors });
  await page.route(parts, (route) => route.fulfill({ status: 404 }));
  await page.locator("[data-start]").click();
  await shown(page, "This could not be loaded");
  await page.unroute(parts);
  await reload(page);
  assert.deepEqual((await hand(page)).sort(), calledSau.hands[0].toSorted());
});

test("a part that is slow to come leaves a way back", async (t) => {
  const page = await site.open(t);
  await page.route(parts, () => {});
  await page.getByRole("link", { name: "Rules" }).click();
  await shown(page, "One moment");
  await assertAccessible(page);
  await page.getByRole("link", { name: "To the first screen" }).click();
  await shown(page, "Deal me in");
});

test("a dialog that cannot be fetched says so", async (t) => {
  const page = await site.open(t, { expectedErrors });
  await page.route(parts, (route) => route.abort());
  await page.getByRole("button", { name: "Adjust" }).click();
  await page.getByRole("dialog").locator("[data-reload]").waitFor();
});

test("a language that cannot be fetched leaves the deal going in the last one", async (t) => {
  await site.rig(calledSau);
  const page = await site.open(t, { size: "small", expectedErrors });
  await sitDown(page);
  const dealt = await hand(page);
  await page.route(parts, (route) => route.abort());
  await page.locator("[data-menu]").click();
  await page.getByLabel("Deutsch").click();
  await page.getByRole("dialog").locator("[data-reload]").waitFor();
  assert(await page.getByLabel("English").isChecked());
  await assertAccessible(page);
  await page.unroute(parts);
  await reload(page);
  await page.getByRole("button", { name: "Einstellungen" }).waitFor();
  assert.deepEqual(await hand(page), dealt);
  await call(page, "pass");
});

test("without its texts the page says so in the reader's language", async (t) => {
  const page = await site.open(t, { language: "nb", expectedErrors });
  await page.route(/parts\/nb-/, (route) => route.abort());
  await page.reload();
  await screenFetched(page);
  await shown(page, "Dette kunne ikke lastes");
  await assertAccessible(page);
  await page.unrouteAll();
  await reload(page);
  await shown(page, "Del ut kortene");
});
