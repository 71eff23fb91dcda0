import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, sitDown, startSite } from "./harness.mjs";
import { call, declare, everyContract, mayPlay, playable, valuesOf, watchTable } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

/** What is off the screen, covered or scrolling, and each lying card that is not nearest to its own player. */
function layoutFaults() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const faults = [];
  for (const element of all(".hand-face, [data-played], .plate, .mark, .slate, .choices button")) {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight)
      faults.push(`off screen: ${element.className}`);
  }
  for (const element of all("[data-card], .mark, .choices button")) {
    if (!element.contains(document.elementFromPoint(...middle(element)))) faults.push(`covered: ${element.outerHTML}`);
  }
  for (const element of all("html, .choices")) {
    if (element.scrollHeight > element.clientHeight || element.scrollWidth > element.clientWidth) {
      faults.push(`scrolls: ${element.tagName}`);
    }
  }
  for (const card of all("[data-played]")) {
    const seat = all(".seat").find((one) => card.textContent.startsWith(`${one.querySelector("h2").textContent}:`));
    const [x, y] = middle(seat);
    const distance = (one) => Math.hypot(middle(one)[0] - x, middle(one)[1] - y);
    if (all("[data-played]").some((other) => distance(other) < distance(card)))
      faults.push(`astray: ${card.dataset.played}`);
  }
  return faults;
}

for (const [size, language] of [
  ["small", "de"],
  ["landscape", "nb"],
]) {
  test(`a whole deal fits the ${size} phone, with turn, contract, leader and winner marked`, async (t) => {
    await site.rig(everyContract);
    const page = await site.open(t, { size, language });
    const assertFits = async () => assert.deepEqual(await page.evaluate(layoutFaults), []);
    const notes = await watchTable(page);
    await sitDown(page);
    await page.locator("[data-call]").first().waitFor();
    await assertFits();
    await call(page, "rufspiel");
    await page.locator("[data-contract]").first().waitFor();
    assert.equal((await valuesOf(page, "data-contract")).length, 11);
    await assertFits();
    await declare(page, "rufspiel-S");

    let turns = 0;
    for (; await mayPlay(page); turns++) {
      await assertFits();
      assert.equal(await page.locator("[data-turn]").getAttribute("data-side"), "south");
      assert.match(await page.locator("[data-slate]").innerText(), /Schellen-Sau/);
      await page.locator(playable).last().tap();
    }
    assert.equal(turns, 8);
    for (const { lying, leaders, winners } of await notes()) {
      assert.deepEqual([leaders, winners], [Number(lying.length > 0), Number(lying.length === 4)]);
    }
  });
}

test("on a desktop the deal goes four and four, each card is drawn once, and every full trick stays", async (t) => {
  await site.rig(everyContract);
  const page = await site.open(t, { size: "desktop", settings: { pace: "fast", reducedMotion: false, sound: true } });
  const notes = await watchTable(page);
  await sitDown(page);
  await call(page, "rufspiel");
  await declare(page, "solo-S");
  await mayPlay(page);
  assert.deepEqual(await valuesOf(page, "data-card"), ["EO", "GO", "HU", "S9", "S7", "EK", "GZ", "HA"]);
  assert.equal(await page.locator("[data-card].trump").count(), 5);
  while (await mayPlay(page)) await page.locator(playable).first().click();

  const seen = await notes();
  assert.deepEqual([...new Set(seen.map(({ held }) => held))].slice(0, 3), [0, 4, 8]);
  const drawn = seen.flatMap(({ lying }, i) => lying.filter((card) => !seen[i - 1].lying.includes(card)));
  assert.deepEqual([drawn.length, new Set(drawn).size], [32, 32]);
  const pauses = seen.flatMap(({ lying, time }, i) => (lying.length === 4 ? [seen[i + 1].time - time] : []));
  assert.equal(pauses.length, 8);
  assert(Math.min(...pauses) >= 800, `the fast pace's pause is 800 ms, but tricks stayed for ${pauses}`);
  for (const { result, lying, totals } of seen) {
    assert.equal(totals.some(Boolean), result, "the totals change with the result, and no sooner");
    assert(!result || !lying.length, "the result waits for the last trick");
  }

  await page.locator("[data-last-trick]").click();
  await page.locator("[data-recalled]").first().waitFor();
  assert.deepEqual(await valuesOf(page, "data-recalled"), drawn.slice(-4));
});

test("a deal is played by keyboard alone and read out, and axe finds nothing in any phase", async (t) => {
  await site.rig(everyContract);
  const page = await site.open(t, { size: "desktop" });
  const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
  const press = (key) => page.keyboard.press(key);
  await page.locator("[data-start]").press("Enter");

  await focused('[data-call="pass"]');
  await assertAccessible(page);
  await press("ArrowRight");
  await press("Enter");
  await focused('[data-contract="rufspiel-E"]');
  await assertAccessible(page);
  await press("ArrowDown");
  await press("Enter");

  await focused('[data-card="EO"]');
  await press("ArrowLeft");
  await focused('[data-card="S7"]');
  await page.getByRole("button", { name: "Settings" }).focus();
  await press("ArrowDown");
  await focused('[data-card="EO"]');
  for (let trick = 1; await mayPlay(page); trick++) {
    await focused(playable);
    if (trick === 4) await assertAccessible(page);
    await press("Enter");
    await page.waitForFunction((left) => document.querySelectorAll("[data-card]").length === left, 8 - trick);
  }
  await assertAccessible(page);

  const log = await page.getByRole("log").textContent();
  assert.match(log, /You play: Rufspiel with the Gras-Sau.*You play Eichel-Ober.*is the partner/);
  assert.equal(log.match(/the trick: \d+ points/g).length, 8);
});
