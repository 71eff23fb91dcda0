import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, needsServer, nextRequest, sitDown, startSite } from "./harness.mjs";

const site = await startSite();
after(site.stop);

const option = (page, name) => page.getByRole("switch", { name, exact: true });
const shown = (page, text) => page.getByText(text).first().waitFor();
const remembered = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("rules")));

async function done(page) {
  await page.getByRole("button", { name: "Done" }).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Holds back the answers to changes until the function that it returns is called. */
async function holdChanges(page) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("/api/rules/details", (route) => released.then(() => route.continue()));
  return release;
}

async function startedWith(page) {
  const [{ rules }] = await Promise.all([nextRequest(page, /api\/tables$/), sitDown(page)]);
  return rules;
}

test("without a choice, one tap above the fold leaves the rules to the server", async (t) => {
  const page = await site.open(t, { size: "small" });
  await shown(page, "Rufspiel, Solo, Solo Tout, Sie");
  const { y, height } = await page.locator("[data-start]").boundingBox();
  assert(y + height <= 640);
  assert.equal(await startedWith(page), undefined);
});

test("adjusted rules are remembered, played and shown at the table", async (t) => {
  const page = await site.open(t, { size: "small" });
  await page.getByLabel("Wirtshaus").click();
  await page.getByRole("button", { name: "Adjust" }).click();
  await option(page, "Short deck").click();
  const solo = page.getByRole("textbox", { name: "Solo" });
  await solo.fill("0");
  await shown(page, "whole number from 1");
  await assertAccessible(page);
  await solo.fill("60");
  await done(page);
  await page.reload();
  await shown(page, "Adjusted");
  assert.equal((await startedWith(page)).deck, 24);
  await page.evaluate(() => localStorage.removeItem("rules"));
  await page.reload();
  await page.getByRole("button", { name: "The rules" }).click();
  const text = await page.locator(".rules").innerText();
  for (const phrase of ["24 cards, six", "a Ramsch is played", "each defender 70", "Farbgeier", "first three cards"]) {
    assert(text.includes(phrase), phrase);
  }
  assert.doesNotMatch(text, /eight tricks|deals anew|no Ober or Unter|Durchmarsch/);
  await assertAccessible(page);
});

test("an option that clashes with a change gives way, and says so", async (t) => {
  const page = await site.open(t);
  await page.getByRole("button", { name: "Adjust" }).click();
  for (const [control, note] of [
    [option(page, "Durchmarsch"), "belongs to the Ramsch"],
    [page.getByLabel("Muss"), "no Durchmarsch"],
    [option(page, "Rufspiel"), "No Muss or Stock"],
    [option(page, "Solo Tout")],
    [option(page, "Solo"), "One game has to stay"],
    [page.getByLabel("Stock"), "it is on again"],
  ]) {
    await control.click();
    if (note) await shown(page, note);
    const reply = await site.api("rules", { method: "POST", body: JSON.stringify(await remembered(page)) });
    assert.equal(reply.status, 200, note);
  }
  await page.getByRole("button", { name: "Reset" }).click();
  assert.equal(await remembered(page), "basic");
});

test("quick changes all count, in their order, also for a table that is opened meanwhile", needsServer, async (t) => {
  const page = await site.open(t);
  await page.getByRole("button", { name: "Adjust" }).click();
  const release = await holdChanges(page);
  for (const name of ["Wenz", "Geier", "Durchmarsch", "Wenz", "Short deck"]) await option(page, name).click();
  await page.getByLabel("Muss").click();
  assert(await option(page, "Geier").isChecked());
  await page.keyboard.press("Escape");
  const opening = page.waitForRequest("/api/tables");
  await page.locator("[data-start]").click();
  release();
  const { contracts, durchmarsch, all_pass, deck } = (await opening).postDataJSON().rules;
  assert.deepEqual(
    [contracts, durchmarsch, all_pass, deck],
    [["rufspiel", "geier", "solo", "solo-tout", "sie"], false, "muss", 24],
  );
});

test("a reset outdoes a change that is under way", needsServer, async (t) => {
  const page = await site.open(t);
  await page.getByRole("button", { name: "Adjust" }).click();
  const release = await holdChanges(page);
  await option(page, "Wenz").click();
  await page.getByRole("button", { name: "Reset" }).click();
  release();
  await done(page);
  assert.equal(await remembered(page), "basic");
});

test("a change that does not reach the server is taken back, with a word", needsServer, async (t) => {
  const page = await site.open(t, { expectedErrors: /ERR_FAILED/ });
  await page.getByRole("button", { name: "Adjust" }).click();
  await page.route("/api/rules/details", (route) => route.abort(), { times: 1 });
  await option(page, "Wenz").click();
  await page.getByRole("dialog").getByText("The change was not made. No connection").waitFor();
  assert(!(await option(page, "Wenz").isChecked()));
  await option(page, "Wenz").click();
  await done(page);
  assert((await remembered(page)).contracts.includes("wenz"));
});

test("the rules page follows the choice", async (t) => {
  const page = await site.open(t, { path: "/rules", language: "de", settings: { rules: '"tournament"' } });
  await page.getByRole("heading", { name: "Muss-Spiel" }).waitFor();
  await shown(page, "2 × 3 = 6");
  assert.equal(await page.getByText("Laufende").count(), 0);
});

test("remembered rules that the server refuses are dropped", async (t) => {
  const page = await site.open(t, { settings: { rules: '{"deck":7}' }, expectedErrors: /422/ });
  await shown(page, "cannot be played");
  assert.equal(await startedWith(page), undefined);
});

test("a score sheet begins with the change that was still under way", needsServer, async (t) => {
  const page = await site.open(t, { path: "/sheet" });
  for (const [index, name] of ["Anna", "Ben", "Cleo", "Dora"].entries()) {
    await page.getByLabel(`Player ${index + 1}`, { exact: true }).fill(name);
  }
  await page.getByRole("button", { name: "Adjust" }).click();
  const release = await holdChanges(page);
  await option(page, "Wenz").click();
  await page.keyboard.press("Escape");
  const opening = page.waitForRequest("/api/sheets");
  await page.locator("[data-seat]").click();
  release();
  assert((await opening).postDataJSON().rules.contracts.includes("wenz"));
});

test("a price that cannot be is kept as typed, and no part of it is saved", async (t) => {
  const page = await site.open(t);
  await page.getByRole("button", { name: "Adjust" }).click();
  const solo = page.getByRole("textbox", { name: "Solo" });
  for (const text of ["2,50", "0,10", "200000", "5x"]) {
    await solo.clear();
    await solo.pressSequentially(text);
    await page.getByRole("button", { name: "Done" }).click();
    await shown(page, "whole number from 1");
    assert.deepEqual([await solo.inputValue(), await remembered(page)], [text, null]);
  }
  await page.getByRole("textbox", { name: "Extra" }).fill("7");
  await page.keyboard.press("Escape");
  await shown(page, "Solo: unchanged");
  const { tariff } = await startedWith(page);
  assert.deepEqual([tariff.solo, tariff.extra], [50, 7]);
});

test("adjusted rules stay with their preset while another is chosen", async (t) => {
  const page = await site.open(t);
  await page.getByRole("button", { name: "Adjust" }).click();
  await option(page, "Short deck").click();
  await done(page);
  await page.getByLabel("Classic").click();
  assert.equal(await remembered(page), "classic");
  await page.reload();
  await page.getByRole("radio", { name: "Basic game Adjusted" }).click();
  assert.equal((await startedWith(page)).deck, 24);
});
