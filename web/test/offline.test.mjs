// A page with both a server and the core: what is played and written with no network reaches the server later.
import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertAccessible, coreStarted, sitDown, startSite } from "./harness.mjs";
import { startLink } from "./link.mjs";
import { closed, four, reads, solo, tap, totals } from "./sheet-steps.mjs";
import { playable, rows } from "./table-deals.mjs";

const site = await startSite({ core: true });
after(site.stop);

const expectedErrors = /net::ERR_|fetching the script|status of 40[34]/;

async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert(tries < 900, `never true: ${condition}`);
    await sleep(100);
  }
}

async function server(route, token, body, method = body ? "POST" : "GET") {
  const headers = token && { Authorization: `Bearer ${token}` };
  return (await fetch(`${site.url}/api/${route}`, { method, headers, body: JSON.stringify(body) })).json();
}

const soloists = async (sheet) => (await server(`sheets/${sheet}`)).rows?.map(({ declarers }) => declarers[0]) ?? [];

async function writeSolo(page, name) {
  await tap(page, name, "Solo", "Won", "Save");
  await closed(page);
}

/** Opens a server's sheet by its keeper's link, and waits until the device has a copy. */
async function keep(t, { url = `${site.url}/`, ...options } = {}) {
  const { sheet, token } = await server("sheets", undefined, { rules: "classic", players: four });
  const page = await site.open(t, { expectedErrors, ...options, path: `${url}sheet/${sheet}#${token}` });
  await page.waitForFunction((key) => localStorage.getItem(key) && !location.hash, `copy:${sheet}`);
  return { page, sheet, token };
}

/** Plays a deal to its result. One that all pass is dealt again. */
async function playOut(page) {
  const move = page
    .locator(`${playable}, [data-call="pass"], [data-contract], [data-next]:not([data-result] *)`)
    .first();
  await until(async () => {
    await move.click({ timeout: 1000, position: { x: 8, y: 20 } }).catch(() => {});
    return page.locator("[data-open-review]").isVisible();
  });
}

test("a day with no network is kept through closing the browser, and reaches the server once", async (t) => {
  const profile = await mkdtemp(join(tmpdir(), "schafkopf-profile-"));
  const link = await startLink(t, site);
  let browser;
  let page;
  async function start(offline) {
    await browser?.close();
    link.dropping = offline;
    browser = await site.launch(profile, { baseURL: link.url, offline });
    page = await browser.newPage();
    await page.goto("/");
  }
  async function network(on) {
    link.dropping = !on;
    await browser.setOffline(!on);
  }
  t.after(async () => {
    await browser.close();
    await rm(profile, { recursive: true });
  });
  const history = () => page.evaluate(async () => (await (await fetch("/api/player/data")).json()).deals ?? []);
  const written = [...four, "Anna"];

  await start(false);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => Object.assign(localStorage, { pace: "instant", sound: false, reducedMotion: true }));
  await network(false);
  await page.reload();

  await page.getByLabel("Expert").click();
  await sitDown(page);
  await playOut(page);
  const table = page.url();
  const result = await rows(page, "[data-result]");
  await page.locator("[data-open-review]").click();
  await page.locator('[data-review="graded"]').waitFor({ timeout: 120_000 });
  const review = page.url();
  const outcome = await rows(page, "[data-outcome]");

  await page.goto("/learn/dealing");
  for (const answer of ['[data-answer="c"]', '[data-call="pass"]']) {
    await page.click(answer);
    await page.click("[data-next]");
  }

  await page.goto("/sheet");
  for (const [index, name] of four.entries()) await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
  await tap(page, "Start the sheet");
  for (const name of written) await writeSolo(page, name);
  await totals(page, "+150 −50 −50 −50");
  await reads(page, "[data-outbox]", /^5 rows wait on this device/);
  const sheet = page.url().split("/").at(-1);
  assert.equal((await server(`sheets/${sheet}`)).error.code, "no_sheet");

  await start(true);
  await page.goto(table);
  await page.locator("[data-open-review]").waitFor();
  assert.deepEqual(await rows(page, "[data-result]"), result);
  await page.goto(review);
  await page.locator("[data-outcome]").waitFor();
  assert.deepEqual(await rows(page, "[data-outcome]"), outcome);
  await page.goto("/learn");
  await page.locator('[data-lesson="dealing"][data-finished]').waitFor();
  await page.goto("/sheet");
  await reads(page, ".shelf a", /not all sent yet$/);
  await page.locator(".shelf a").click();
  await totals(page, "+150 −50 −50 −50");
  await reads(page, "[data-outbox]", /^5 rows wait/);

  // Two tabs come back at once, and neither shows the sheet.
  await page.goto("/");
  const second = await browser.newPage();
  await second.goto("/learn");
  await Promise.all([coreStarted(page), coreStarted(second)]);
  await network(true);
  await until(async () => (await soloists(sheet)).length > 0 && (await history()).length > 0);

  await start(false);
  await page.goto(`/sheet/${sheet}`);
  await writeSolo(page, "Ben");
  await until(async () => (await soloists(sheet)).length > written.length);
  assert.deepEqual(await soloists(sheet), [...written, "Ben"]);
  await totals(page, "+100 +100 −100 −100");
  const deals = await history();
  assert.equal(deals.filter(({ game }) => game.plays || game.contract).length, 1);
  assert(deals.every(({ on_device }) => on_device));
});

test("over a silent link a keeper writes on, and rows whose answer was lost count once", async (t) => {
  const link = await startLink(t, site);
  const { page, sheet } = await keep(t, { url: link.url });
  link.droppingAnswers = true;
  await writeSolo(page, "Anna");
  await until(async () => (await soloists(sheet)).length === 1);
  link.dropping = true;
  await writeSolo(page, "Ben");
  await writeSolo(page, "Cem");
  await tap(page, "Undo", "Undo");
  await totals(page, "+100 +100 −100 −100");
  await reads(page, "[data-outbox]", /rows wait/);
  await assertAccessible(page);
  Object.assign(link, { dropping: false, droppingAnswers: false });
  await until(async () => (await rows(page, "[data-outbox]"))[0] === "");
  assert.deepEqual(await soloists(sheet), ["Anna", "Ben"]);
});

async function writeOffline(page, meanwhile) {
  await page.context().setOffline(true);
  await writeSolo(page, "Ben");
  await writeSolo(page, "Cem");
  await meanwhile();
  await page.context().setOffline(false);
  await tap(page, "See why");
}

test("a clash with another keeper is shown, and nothing goes up until the keeper has decided", async (t) => {
  const { page, sheet, token } = await keep(t);
  const other = () => server(`sheets/${sheet}/rows`, token, solo);
  await writeOffline(page, other);
  await reads(page, "[data-meanwhile]", /^Written down meanwhile Solo, Anna · Won Anna \+150/);
  await reads(page, "[data-mine]", /Solo, Ben .* Solo, Cem/);
  await assertAccessible(page);
  assert.deepEqual(await soloists(sheet), ["Anna"]);
  await tap(page, "Add mine too");
  await totals(page, "+50 +50 +50 −150");
  assert.deepEqual(await soloists(sheet), ["Anna", "Ben", "Cem"]);

  await writeOffline(page, other);
  await tap(page, "Drop mine …", "Drop mine");
  await totals(page, "+200 0 0 −200");
  assert.deepEqual(await soloists(sheet), ["Anna", "Ben", "Cem", "Anna"]);
  assert.deepEqual(await rows(page, "[data-refusal], [data-clash]"), []);
});

test("rows outlast the loss of the pen, and the deletion of the round", async (t) => {
  const { page, sheet, token } = await keep(t);
  const heir = (await server(`sheets/${sheet}/pens`, token, { pass: true })).token;
  await writeOffline(page, () => server(`sheets/${sheet}/keepers`, heir, {}));
  await reads(page, ".clash", /^You no longer have the pen/);
  await page.goto(`/sheet/${sheet}#${heir}`);
  await page.locator("[data-clash]").waitFor({ state: "detached" });
  assert.deepEqual(await soloists(sheet), ["Ben", "Cem"]);

  await writeOffline(page, () => server(`sheets/${sheet}`, heir, undefined, "DELETE"));
  await reads(page, ".clash", /^The round has been deleted/);
  await tap(page, "Drop mine …");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByText("Download the CSV first").click(),
  ]);
  const csv = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  assert.equal(csv.match(/Solo/gi).length, 4);
  await tap(page, "Drop mine");
  await page.getByText("This round has been deleted").waitFor();
});
