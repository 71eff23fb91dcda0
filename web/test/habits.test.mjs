// The table's settings for one thumb.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertAccessible, sitDown, startSite } from "./harness.mjs";
import { gone, roundsAt, see } from "./rounds.mjs";
import { call, calledSau, finishByApi, mayPlay, play, playable, valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);
const { gather } = roundsAt(site);

const holds = (page, count) =>
  page.waitForFunction((wanted) => document.querySelectorAll("[data-card]").length === wanted, count);
const takeBack = (page) => page.getByRole("button", { name: "Take back your last card" }).click();

async function seatOf(t, round, person, settings, options) {
  const token = { [`token:${round.table}`]: round.tokens[person] };
  return round.open(t, person, { settings: { ...token, ...settings }, ...options });
}

/** Forehand against three bots, about to lead. */
async function againstBots(t, settings, options) {
  const round = await gather(["Anna"], { deals: [calledSau] });
  const page = await seatOf(t, round, 0, settings, options);
  await call(page, "pass");
  await mayPlay(page);
  return { round, page };
}

/** Anna and Ben follow the deal's script through the API, until `reached` holds. */
async function playUntil(round, reached) {
  for (let tries = 0; ; await sleep(20)) {
    assert(tries++ < 500, "the deal has left its script");
    for (const seat of [0, 1]) {
      const view = await round.view(seat);
      const { seq, state, game } = view;
      if (reached(view)) return;
      if (state.phase === "auction" && state.calls) await round.act(seat, { seq, call: calledSau.calls[seat] });
      if (state.contracts) await round.act(seat, { seq, contract: calledSau.contract });
      if (state.cards) await round.act(seat, { seq, card: calledSau.plays[game.plays?.length ?? 0] });
    }
  }
}

/** Stops the page's clock, and returns the moves that it sends from now on. */
async function stopClock(page) {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 1000);
  const sent = [];
  page.on("request", (request) => /"(call|card)"/.test(request.postData()) && sent.push(request.postDataJSON()));
  return sent;
}

/** Lets the page's time pass in small steps, until `done`. Returns how much has passed. */
async function runUntil(page, done) {
  let passed = 0;
  for (; !(await done()); passed += 100) {
    assert(passed < 60_000, "it never happened");
    await page.clock.runFor(100);
    await sleep(15);
  }
  return passed;
}

test("all five are off at first and are remembered, and no hash heads a table of bots", async (t) => {
  await site.rig(calledSau);
  const page = await site.open(t, { size: { width: 320, height: 568 } });
  await sitDown(page);
  await see(page, "[data-call]");
  assert.doesNotMatch(await page.locator(".slate").innerText(), /#/);
  assert.equal(await page.locator(".trump-mark").count(), 1);
  const switches = page.getByRole("group", { name: "Playing" }).getByRole("switch");
  const states = () => switches.evaluateAll((all) => all.map((one) => one.ariaChecked));
  await page.locator("[data-menu]").click();
  await page.locator('[data-settings="habits"] summary').click();
  assert.deepEqual(await states(), Array(5).fill("false"));
  for (const one of await switches.all()) await one.click();
  await assertAccessible(page);
  await page.reload();
  await holds(page, 8);
  assert.equal(await page.locator(".trump-mark").count(), 0);
  assert.match(await page.locator('[data-card="H7"]').getAttribute("aria-label"), /trump/);
  await page.locator("[data-menu]").click();
  await page.locator('[data-settings="habits"] summary').click();
  assert.deepEqual(await states(), Array(5).fill("true"));

  const friends = await gather(["Anna", "Ben"], { deals: [calledSau] });
  assert.match(await (await friends.open(t, 0)).locator(".slate").innerText(), /#\w{6}/);
});

test("a tap raises a card and a second plays it, however quick; a key plays at once", async (t) => {
  const { round, page } = await againstBots(t, { raiseFirst: true });
  await page.locator('[data-card="EA"]').tap();
  assert.match(await page.locator("[data-raised]").getAttribute("aria-label"), /Eichel-Sau, raised/);
  await page.locator('[data-card="E9"]').tap();
  assert.deepEqual(await page.locator("[data-raised]").getAttribute("data-card"), "E9");
  assert.equal((await round.view(0)).game.plays, undefined);

  const { x, y, width, height } = await page.locator('[data-card="E8"]').boundingBox();
  for (let taps = 0; taps < 2; taps++) await page.touchscreen.tap(x + width / 2, y + height / 2);
  await holds(page, 7);
  await page.locator(`${playable}[data-card="H7"]`).press("Enter");
  await holds(page, 6);
  assert.deepEqual((await round.view(0)).game.plays.slice(0, 8), calledSau.plays.slice(0, 8));
});

test("forced cards are played once from two pages, and one that is taken back stays", async (t) => {
  const settings = { playForced: true, takeBack: true };
  const { round, page } = await againstBots(t, settings, { expectedErrors: /409/ });
  const second = await seatOf(t, round, 0, settings, { expectedErrors: /409/ });
  await play(page, "E8");
  await holds(page, 6);
  await mayPlay(page);
  assert.deepEqual((await round.view(0)).game.plays, calledSau.plays.slice(0, 11));

  await takeBack(page);
  for (const one of [page, second]) await see(one, `${playable}[data-card="H7"]`);
  await sleep(300);
  assert.equal((await round.view(0)).game.plays.length, 7);
  await takeBack(page);
  await holds(second, 8);
});

test("a trick goes backwards, and the deal stays marked as practice", async (t) => {
  const { page } = await againstBots(t, { takeBack: true, pace: "fast", reducedMotion: false });
  assert.equal(await page.locator("[data-take-back], [data-practice]").count(), 0);
  await play(page, "E8");
  await play(page, "H7");
  // In the middle of the gathering, when the lying cards are fading.
  await page.waitForFunction(() => {
    const fading = (card) => card.getAnimations().some(({ effect }) => effect.getTiming().fill === "forwards");
    if (![...document.querySelectorAll("[data-played]")].some(fading)) return false;
    document.querySelector("[data-take-back]").click();
    return true;
  });
  await see(page, `${playable}[data-card="H7"]`);
  assert.deepEqual(await valuesOf(page, "data-played"), ["EO", "HZ", "H8"]);
  await page.waitForFunction(() =>
    [...document.querySelectorAll("[data-played]")].every((card) => !card.getAnimations().length),
  );
  await assertAccessible(page);

  await page.reload();
  await see(page, ".table > [data-practice]");
  await takeBack(page);
  await holds(page, 8);
  await gone(page, "[data-take-back]");
  assert.deepEqual(await valuesOf(page, "data-played"), []);
  await play(page, "E8");
  await see(page, '[data-played="G7"]');
  await finishByApi(page, { calls: calledSau.calls });
  await see(page, "[data-result] [data-practice]");
  await site.rig(calledSau);
  await page.locator("[data-next]").click();
  await gone(page, ".table > [data-practice]");
});

test("against bots Kontra is not asked, but a Kontra on the device in use counts", async (t) => {
  const hands = [3, 1, 2, 0].map((seat) => calledSau.hands[seat]);
  const defends = { ...calledSau, hands, plays: ["G7"] };
  for (const secondDevice of [false, true]) {
    const round = await gather(["Anna"], { deals: [defends] });
    const screen = async () => (await round.view(0)).you.screen;
    // A defender may not say Re, so both her pages pass at once, and the later pass is stale.
    const options = secondDevice ? { expectedErrors: /status of 409/ } : {};
    let used = await seatOf(t, round, 0, { skipKontra: true }, options);
    while (!(await screen())) await sleep(20);
    if (secondDevice) {
      const first = await screen();
      used = await seatOf(t, round, 0, {}, options);
      while ((await screen()) === first) await sleep(20);
    }
    await call(used, "pass");
    await play(used, "G7");
    if (secondDevice) await sleep(500).then(() => call(used, "kontra"));
    await holds(used, 7);
    await mayPlay(used);
    assert.equal((await round.view(0)).game.doubles?.[0] === 0, secondDevice);
  }
});

test("among people the unasked pass waits for the countdown like any answer", async (t) => {
  const hands = [3, 1, 2, 0].map((seat) => calledSau.hands[seat]);
  const round = await gather(["Anna", "Ben"], { deals: [{ ...calledSau, hands }] });
  const page = await seatOf(t, round, 0, { skipKontra: true });
  await playUntil(round, ({ state }) => state.phase === "play");
  await mayPlay(page);
  const sent = await stopClock(page);
  const { seq, state } = await round.act(0, { seq: (await round.view(0)).seq, card: "G7" });
  assert(seq && state.calls.includes("kontra"));
  const passed = await runUntil(page, async () => {
    assert.equal(await page.locator('[data-call], [role="timer"]').count(), 0);
    return sent.length > 0;
  });
  assert.deepEqual([sent[0].call, passed >= 5000], ["pass", true]);
});

test("among people a forced card waits like a chosen one, even at the instant pace", async (t) => {
  const round = await gather(["Anna", "Ben"], { deals: [calledSau], rules: "basic" });
  const page = await seatOf(t, round, 0, { playForced: true });
  const sent = await stopClock(page);
  await playUntil(round, ({ game }) => game.plays?.length >= 5);
  await runUntil(page, () => page.locator(playable).count());
  const passed = await runUntil(page, () => sent.length > 0);
  assert.deepEqual([sent[0].card, passed >= 500], ["H7", true]);
});
