import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, sitDown, startSite } from "./harness.mjs";
import {
  allPass,
  call,
  calledSau,
  contested,
  declare,
  mayPlay,
  play,
  sidesMarked,
  sie,
  valuesOf,
} from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

/** Asks past the page, with the page's own token: for the view, or with `action` to take it. */
async function api(page, action) {
  const table = page.url().split("/").at(-1);
  const token = await page.evaluate((key) => localStorage.getItem(key), `token:${table}`);
  return site.api(`tables/${table}${action ? "/actions" : ""}`, {
    method: action ? "POST" : "GET",
    headers: { Authorization: `Bearer ${token}`, "Content-Type": "application/json" },
    body: action && JSON.stringify(action),
  });
}

const viewOf = async (page) => (await api(page)).json();

async function assertRefused(page, card, reason) {
  await mayPlay(page);
  const button = page.locator(`[data-card="${card}"]`);
  assert.equal(await button.getAttribute("aria-disabled"), "true");
  await button.tap({ force: true });
  assert.match(await page.locator("[data-refusal]").innerText(), reason);
  assert.equal((await api(page, { seq: (await viewOf(page)).seq, card })).status, 422);
}

const reasons = {
  en: [
    /run away/,
    /must play a trump/,
    /may not be discarded before Schellen/,
    /Schellen was led, and you hold the called/,
  ],
  de: [/Davonlaufen/, /Trumpf zugeben/, /nicht abwerfen, bevor Schellen/, /Schellen ist angespielt.*Rufsau/],
  nb: [/smette unna/, /følge med trumf/, /ikke kaste ropt Sau før Schellen/, /Schellen er spilt ut.*ropt Sau/],
};

for (const [language, [runAway, followTrump, notDiscarded, mustBePlayed]] of Object.entries(reasons)) {
  test(`each restriction on the called Sau is explained in ${language}, and refused when sent all the same`, async (t) => {
    await site.rig(calledSau);
    const page = await site.open(t, { language });
    await sitDown(page);
    await call(page, "pass");
    await assertRefused(page, "S7", runAway);
    await play(page, "E8");
    await assertRefused(page, "SA", followTrump);
    await play(page, "H7");
    await assertRefused(page, "SA", notDiscarded);
    await play(page, "E9");
    await assertRefused(page, "S7", mustBePlayed);
  });
}

test("a reload resumes in mid-trick, and a double tap that wins the trick plays one card", async (t) => {
  await site.rig(calledSau);
  const page = await site.open(t, { size: "small" });
  await sitDown(page);
  await call(page, "pass");
  for (const card of ["E8", "H7", "E9"]) await play(page, card);
  await mayPlay(page);
  await page.reload();
  await page.locator("[data-phase]").waitFor();
  assert.deepEqual(await valuesOf(page, "data-played"), ["S8", "SK", "S9"]);
  assert.deepEqual(await sidesMarked(page, "partner"), []);

  // Both taps are sent at once, so that a busy machine cannot pull them apart.
  const { x, y, width, height } = await page.locator('[data-card="SA"]').boundingBox();
  const session = await page.context().newCDPSession(page);
  const middle = { x: x + width / 2, y: y + height / 2 };
  const clicks = await page.evaluateHandle(() => {
    const seen = [];
    // The page may swallow the second click, but not its touch.
    addEventListener("pointerup", (event) => seen.push(event.type));
    return seen;
  });
  const tap = [
    { type: "touchStart", touchPoints: [middle] },
    { type: "touchEnd", touchPoints: [] },
  ];
  await Promise.all([...tap, ...tap].map((touch) => session.send("Input.dispatchTouchEvent", touch)));
  await page.locator('[data-side="south"] [data-tricks]', { hasText: "1" }).waitFor();
  await mayPlay(page);
  assert.equal((await clicks.jsonValue()).length, 2);
  assert.deepEqual((await viewOf(page)).game.plays, calledSau.plays);
  assert.equal(await page.evaluate(() => visualViewport.scale), 1);
  assert.equal(await page.locator("[data-refusal]").count(), 0);
  assert.deepEqual(await sidesMarked(page, "partner"), ["south"]);

  await page.locator("[data-last-trick]").tap();
  await page.getByRole("dialog").getByText("You take the trick: 15 points").waitFor();
  await assertAccessible(page);
});

test("forehand wins the same contested auction under each dealer, and names keep their places", async (t) => {
  const sides = ["south", "west", "north", "east"];
  await site.rig(contested);
  const page = await site.open(t);
  await sitDown(page);
  const names = () => Promise.all(sides.map((side) => page.locator(`[data-side="${side}"] h2`).innerText()));
  const atFirst = await names();
  const ownCalls = [["rufspiel", "solo"], ["pass"], ["pass"], ["solo", "pass"]];

  for (const [deal, forehand] of sides.entries()) {
    for (const name of ownCalls[deal]) await call(page, name);
    if (forehand === "south") await declare(page, "solo-tout-E");
    await play(page, contested.plays.at(-deal));
    await page.locator("[data-result]").waitFor();
    assert.deepEqual(await sidesMarked(page, "forehand"), [forehand]);
    assert.deepEqual(await sidesMarked(page, "declarer"), [forehand]);
    assert.deepEqual(await sidesMarked(page, "dealer"), [sides.at(deal - 1)]);
    assert.deepEqual(await names(), atFirst);
    if (forehand === "east") break;
    await site.rig(contested);
    await page.locator("[data-next]").click();
  }
});

test("a hand with no Sau to call is warned, and a Sie is laid down", async (t) => {
  await site.rig(sie);
  const page = await site.open(t, { size: "small" });
  await sitDown(page);
  assert.match(await page.locator("[data-no-call]").innerText(), /commits you to a solo game/);
  assert.equal(await page.locator('[data-call="rufspiel"]').innerText(), "I would play");
  await call(page, "pass");
  await page.locator("[data-laid-down]").waitFor();
  const shown = await page.locator("[data-laid-down] img").evaluateAll((cards) => cards.map((card) => card.alt));
  assert.deepEqual(
    shown,
    ["Ober", "Unter"].flatMap((rank) => ["Eichel", "Gras", "Herz", "Schellen"].map((suit) => `${suit}-${rank}`)),
  );
  await page.locator('[data-result="sie"]').waitFor();
  await assertAccessible(page);
});

test("when all pass, the next dealer deals by himself", async (t) => {
  await site.rig(allPass);
  const page = await site.open(t, { settings: { pace: "normal" } });
  await sitDown(page);
  await assertAccessible(page);
  await call(page, "pass");
  assert.match(await page.locator("[data-redeal]").innerText(), /All passed\s+You deal anew/);
  await assertAccessible(page);
  await page.locator('[data-deal="2"]').waitFor();
  assert.deepEqual(await sidesMarked(page, "dealer"), ["south"]);
});
