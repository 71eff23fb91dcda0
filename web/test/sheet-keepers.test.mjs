// Several keepers, and several devices of one, write in the same sheet.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";
import { closed, five, four, reads, sheetsAt, solo, tap, totals } from "./sheet-steps.mjs";

const site = await startSite();
after(site.stop);
const { api, keep } = sheetsAt(site);

/** Stops the page's polling, so that only the server's refusal can tell it of a change. */
const stopPolling = (page) => page.route("**/version", () => {});

async function correctLast(page) {
  const row = page.locator("[data-sheet-row] th button").last();
  if ((await row.getAttribute("aria-expanded")) === "false") await row.click();
  await tap(page, "Correct or delete");
  await page.locator("[data-save]").waitFor();
}

const sitOut = (page, name) => page.getByRole("group", { name: "Sitting out" }).getByRole("button", { name }).click();

test("two keepers enter the same deal at once, and the second is asked", async (t) => {
  const { page, sheet, token } = await keep(t, { expectedErrors: /409/ });
  await stopPolling(page);
  await tap(page, "Anna", "Solo", "Won");
  await api(`sheets/${sheet}/rows`, token, solo);
  await tap(page, "Save");
  await reads(page, "[data-meanwhile]", /^Written down meanwhile Solo, Anna · Won Anna \+150 Ben −50/);
  await assertAccessible(page);
  await tap(page, "The same deal: drop mine");
  await closed(page);
  assert.equal((await api(`sheets/${sheet}`)).rows.length, 1);
});

test("a row from an outage meets the one that came meanwhile, also after a reload", async (t) => {
  const { page, sheet, token } = await keep(t, { expectedErrors: /ERR_INTERNET_DISCONNECTED|409/ });
  await page.context().setOffline(true);
  await api(`sheets/${sheet}/rows`, token, solo);
  await tap(page, "Ben", "Solo", "Won", "Save");
  await reads(page, "dialog [data-refusal]", /No connection/);
  await page.context().setOffline(false);
  await page.reload();
  await tap(page, "Go on with it", "Save");
  await reads(page, "[data-meanwhile-row]", /^Solo, Anna/);
  await tap(page, "Another deal: add mine");
  await totals(page, "+100 +100 −100 −100");
});

test("who sits out is never reset by another keeper's row", async (t) => {
  const { page, sheet, token } = await keep(t, { players: five });

  await t.test("his choice stays", async () => {
    await tap(page, "Cem", "Solo", "Won");
    await sitOut(page, "Eva");
    await api(`sheets/${sheet}/rows`, token, { ...solo, declarers: ["Dora"] });
    await tap(page, "Another deal: add mine");
    await closed(page);
    assert.deepEqual((await api(`sheets/${sheet}`)).rows[1].out, ["Eva"]);
  });

  await t.test("where he has made none, he is asked", async () => {
    await tap(page, "Cem", "Solo", "Won");
    await api(`sheets/${sheet}/rows`, token, { ...solo, declarers: ["Dora"] });
    await tap(page, "Another deal: add mine");
    await reads(page, "[data-preview]", /Who sits out\?/);
    await sitOut(page, "Dora");
    await tap(page, "Save");
    await closed(page);
    assert.deepEqual((await api(`sheets/${sheet}`)).rows[3].out, ["Dora"]);
  });
});

test("correcting who sat out moves the deal as if it had been entered so", async (t) => {
  const row = { ...solo, declarers: ["Ben"] };
  const { page } = await keep(t, { players: five, entered: [row] });
  await reads(page, "[data-next]", /^Ben deals/);
  await correctLast(page);
  await sitOut(page, "Cem");
  await tap(page, "Save");
  await reads(page, "[data-next]", /^Dora deals and sits out$/);
});

test("two keepers correct one row", async (t) => {
  const { page, sheet, token } = await keep(t, { entered: [solo], expectedErrors: /40[49]/ });
  const route = `sheets/${sheet}/rows/${(await api(`sheets/${sheet}`)).rows[0].number}`;

  await t.test("the second sees the first correction, and keeps what he typed", async () => {
    await correctLast(page);
    await page.getByLabel("Note").fill("mine");
    await api(route, token, { ...solo, won: false }, "PUT");
    await reads(page, "[data-meanwhile]", /^Changed meanwhile Solo, Anna · Lost/);
    await tap(page, "Save mine instead");
    await reads(page, "[data-sheet-row]", /Solo Anna mine 50 \+150/);
  });

  await t.test("a deletion waits for the same question", async () => {
    await stopPolling(page);
    await correctLast(page);
    await api(route, token, { ...solo, schneider: true }, "PUT");
    await tap(page, "Delete");
    await reads(page, "[data-meanwhile]", /^Changed meanwhile .* Anna \+180/);
    await tap(page, "Leave it so");
    await totals(page, "+180 −60 −60 −60");
  });

  await t.test("the correction of a deleted row can become a new one", async () => {
    await correctLast(page);
    await api(route, token, undefined, "DELETE");
    await tap(page, "Lost", "Save");
    await reads(page, "[data-meanwhile]", /has been deleted/);
    await tap(page, "Write mine as a new row", "Save");
    await totals(page, "−180 +60 +60 +60");
  });
});

test("an old form of players and rules does not reset the dealer", async (t) => {
  const { page, sheet, token } = await keep(t, { expectedErrors: /409/ });
  await stopPolling(page);
  await tap(page, "Menu", "Players and rules", "One more player");
  await page.getByLabel("Player 5", { exact: true }).fill("Eva");
  await api(`sheets/${sheet}/rows`, token, solo);
  await tap(page, "Apply from the next deal");
  await reads(page, "[data-meanwhile]", /^Changed meanwhile Now: Anna, Ben, Cem, Dora · Ben deals$/);
  await assertAccessible(page);
  await tap(page, "Apply mine anyway");
  await reads(page, "[data-next]", /^Ben deals and sits out$/);
  assert.deepEqual((await api(`sheets/${sheet}`)).next.players, five);
});

test("a keeper passes the pen, and is told once it is taken", async (t) => {
  const { page } = await keep(t, { expectedErrors: /403/ });
  await tap(page, "Menu", "Hand over the pen");
  await page.getByLabel("Pass it on").click();
  await page.getByText("the only keeper").waitFor();
  await assertAccessible(page);
  const ben = await site.open(t, { path: await page.locator("[data-link]").inputValue() });
  await tap(ben, "Ben", "Solo", "Won", "Save");
  await totals(page, "−50 +150 −50 −50");
  await reads(page, "[data-pen-lost]", /no longer have the pen/);
  assert.equal(await page.locator("[data-declarer], dialog").count(), 0);
});

test("the pen outlasts purged storage, a refused token and blocked cookies", async (t) => {
  const { page, sheet, token } = await keep(t, { expectedErrors: /403/ });
  await page.evaluate(() => localStorage.clear());
  await page.goto("/sheet");
  await reads(page, ".shelf a", /^Anna, Ben, Cem, Dora .* you have the pen$/);
  await page.locator(".shelf a").click();
  await tap(page, "Anna", "Solo", "Won", "Save");
  await totals(page, "+150 −50 −50 −50");

  await page.evaluate((key) => localStorage.setItem(key, "refused"), `pen:${sheet}`);
  await tap(page, "Anna", "Solo", "Won", "Save");
  await totals(page, "+300 −100 −100 −100");

  await page.context().clearCookies();
  await page.route("**/api/player", (route) => route.fulfill({ json: { name: "", rounds: [] } }));
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [`pen:${sheet}`, token]);
  await page.reload();
  await tap(page, "Anna", "Solo", "Won", "Save");
  await totals(page, "+450 −150 −150 −150");
  assert.deepEqual(await page.context().cookies(), []);
});

test("the shelf, the pen and the draft that release 130660b stored still open", async (t) => {
  const { sheet, token } = await api("sheets", undefined, { rules: "classic", players: five });
  await api(`sheets/${sheet}/rows`, token, { ...solo, declarers: ["Dora"] });
  const fixture = await readFile(new URL("sheet-storage-130660b.json", import.meta.url), "utf8");
  const stored = JSON.parse(fixture.replaceAll("SHEET", sheet).replaceAll("TOKEN", token));
  const page = await site.open(t, { settings: stored, path: "/sheet", expectedErrors: /409/ });
  await reads(page, ".shelf a", new RegExp(`^${four.join(", ")}, Eva .* you have the pen$`));
  await page.locator(".shelf a").click();
  await tap(page, "Go on with it", "Save");
  await closed(page);
  assert.deepEqual((await api(`sheets/${sheet}`)).rows[1].amounts, {
    Anna: -50,
    Ben: 150,
    Cem: -50,
    Dora: -50,
    Eva: 0,
  });
});
