import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, sitDown, startSite } from "./harness.mjs";

const site = await startSite();
after(site.stop);

const option = (page, name) => page.getByRole("switch", { name, exact: true });
const shown = (page, text) => page.getByText(text).first().waitFor();
const remembered = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("rules")));

async function startedWith(page) {
  const [request] = await Promise.all([page.waitForRequest("/api/tables"), sitDown(page)]);
  return request.postDataJSON().rules;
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
  await solo.fill("60");
  await solo.fill("0");
  await shown(page, "whole number from 1");
  await assertAccessible(page);
  await page.getByRole("button", { name: "Done" }).click();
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
    const reply = await page.request.post("/api/rules", { data: await remembered(page) });
    assert.equal(reply.status(), 200, note);
  }
  await page.getByRole("button", { name: "Reset" }).click();
  assert.equal(await remembered(page), "basic");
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
