// A person stays himself across devices, lost replies and a purged storage.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertAccessible, sitDown, startSite } from "./harness.mjs";
import { giveName, gone, refusals, roundsAt, see, sitsAs, tableOf, tokenOf } from "./rounds.mjs";
import { call, calledSau, valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);
const { api, gather, playSie } = roundsAt(site);

const four = ["Anna", "Ben", "Cem", "Dora"];
const namesAt = async (round) => (await round.view()).players.map(({ name }) => name).filter(Boolean);
const lobbyOf = (name) => gather([name], { bots: 0, deals: [] });

async function privateLink(page) {
  await page.goto("/");
  await page.getByRole("link", { name: "Your devices and data" }).click();
  await page.locator("[data-add-device]").click();
  return page.locator("[data-link]").inputValue();
}

async function moveLink(page) {
  await page.locator("[data-menu]").click();
  await page.locator('[data-entry="move"]').click();
  return page.locator("dialog [data-link]").inputValue();
}

test("Ben gets his column back on another phone, once someone at the table agrees", async (t) => {
  const round = await gather(four);
  const anna = await round.open(t, 0);
  const old = await round.open(t, 1, { expectedErrors: refusals });
  const ben = await site.open(t, { path: round.path, expectedErrors: refusals });

  await ben.getByRole("button", { name: "I am Cem" }).click();
  await see(ben, '[data-status="asking"]');
  await anna.locator("[data-refuse]").click();
  await see(ben, '[data-status="refused"]');
  await assertAccessible(ben);

  await ben.getByRole("button", { name: "I am Dora" }).click();
  await ben.locator("[data-other-name]").click();
  await giveName(ben, "Ben");
  await see(anna, '[data-seat-request]:has-text("Ben")');
  assert.equal(await anna.locator("[data-seat-request]").count(), 1);
  await assertAccessible(anna);
  assert.deepEqual(await valuesOf(ben, "data-card"), []);
  await anna.locator("[data-admit]").click();
  await sitsAs(ben, "Ben");
  await old.getByText("This device no longer has a seat here").waitFor();
  assert.deepEqual((await namesAt(round)).sort(), four);
});

test("a device that sat by its cookie is told too when its seat goes", async (t) => {
  const round = await gather(["Anna", "Ben"]);
  const old = await round.open(t, 1, { expectedErrors: refusals });
  await old.evaluate(() => localStorage.clear());
  await old.reload();
  await sitsAs(old, "Ben");
  await api(`tables/${round.table}/seats`, undefined, { name: "Ben" });
  await round.act(0, { admit: (await round.view(0)).evening.claims[0].id });
  await old.getByText("This device no longer has a seat here").waitFor();
});

test("a name that cannot be seen is refused in plain words", async (t) => {
  const page = await site.open(t, { path: (await lobbyOf("Anna")).path, expectedErrors: /422/ });
  await giveName(page, "\u200b");
  await page.getByText("A name needs at least one character that can be seen.").waitFor();
});

/** Drops the cookie from every reply, as a browser does that blocks them. */
async function blockCookies(page) {
  await page.route(/api\/player$/, async (route) => {
    const request = route.request();
    const reply = await fetch(request.url(), { method: request.method(), body: request.postData() });
    await route.fulfill({ status: reply.status, json: await reply.json() });
  });
}

async function loseOneReply(page, url) {
  await page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });
}

test("without cookies, a lost reply to Sit down still makes one seat, which a link moves", async (t) => {
  const round = await lobbyOf("Anna");
  const ben = await site.open(t, { path: "/healthz", expectedErrors: refusals });
  await blockCookies(ben);
  await ben.goto(round.path);
  await loseOneReply(ben, /seats$/);
  await giveName(ben, "Ben");
  await ben.getByText("No connection").waitFor();
  await ben.getByRole("button", { name: "Sit down" }).click();
  await see(ben, "[data-lobby]");
  await ben.reload();
  await see(ben, "[data-lobby]");
  assert.deepEqual(await ben.context().cookies(), []);
  assert.deepEqual((await namesAt(round)).sort(), ["Anna", "Ben"]);
  assert.equal((await round.view(0)).evening.claims, undefined);
  assert.equal(new URL(await moveLink(ben)).hash, `#${await tokenOf(ben)}`);
});

test("a lost reply to Deal me in makes one table", async (t) => {
  const page = await site.open(t, { expectedErrors: refusals });
  await loseOneReply(page, /api\/tables$/);
  await page.locator("[data-start]").click();
  await page.getByText("No connection").waitFor();
  await sitDown(page);
  const { rounds } = await (await page.request.get("/api/player")).json();
  assert.deepEqual(
    rounds.map(({ id }) => id),
    [tableOf(page)],
  );
});

test("a remark whose reply is lost is said once", async (t) => {
  const round = await gather(["Anna", "Ben"]);
  const anna = await round.open(t, 0, { expectedErrors: refusals });
  await anna.locator("[data-talk]").click();
  while (!(await round.view(0)).you.screen) await sleep(20);
  await loseOneReply(anna, /actions$/);
  const repeated = anna.waitForResponse((reply) => reply.request().postData()?.includes("cheers"));
  await anna.locator('[data-phrase="cheers"]').click();
  assert.equal((await (await repeated).json()).evening.talk.length, 1);
});

test("Kontra on a second device counts, though the first is still open", async (t) => {
  const rules = { preset: "classic", kontra: true };
  const round = await gather(["Anna", "Ben", "Cem"], { deals: [calledSau], bots: 0, rules });
  /** Follows the deal's script until `phase`, and there passes for Anna and Ben. Cem's doublings are left to his pages. */
  async function playUntil(phase) {
    for (let reached = false; !reached; await sleep(20)) {
      reached = (await round.view()).state.phase === phase;
      for (const seat of [0, 1, 2]) {
        const { seq, state } = await round.view(seat);
        const bids = state.phase === "auction";
        if (state.calls && (bids || seat < 2))
          await round.act(seat, { seq, call: bids ? calledSau.calls[seat] : "pass" });
        if (state.contracts) await round.act(seat, { seq, contract: calledSau.contract });
        if (state.cards && seat === 0) await round.act(seat, { seq, card: calledSau.plays[0] });
      }
    }
  }
  const screen = async () => (await round.view(2)).you.screen;
  // The leaps of its clock can time its pass out while that is under way. It is then sent again, and found stale.
  const old = await round.open(t, 2, { expectedErrors: /status of 409/ });
  const link = await moveLink(old);
  await old.keyboard.press("Escape");
  while (!(await screen())) await sleep(20);
  const first = await screen();
  const phone = await site.open(t, { path: link });
  while ((await screen()) === first) await sleep(20);
  await old.clock.install();
  const passes = [];
  old.on("request", (request) => request.postData()?.includes('"call"') && passes.push(request.postData()));

  await round.act(0, { start: true });
  await playUntil("kontra");
  await call(phone, "kontra");
  await old.clock.fastForward(10_000);
  await see(old, '[data-mark="kontra"]');
  assert.deepEqual((await round.view()).game.doubles, [2]);

  await t.test("and the first answers in the end, once the second is closed", async () => {
    await phone.close();
    await playUntil("re");
    await see(old, ':text("Any Re?")');
    assert.deepEqual(passes, []);
    await old.clock.runFor(31_000);
    await see(old, '[data-phase="play"]');
  });
});

test("Dora opens Ben's links, is asked, and keeps her seat", async (t) => {
  const round = await gather(four);
  const ben = await round.open(t, 1);
  const dora = await round.open(t, 3);
  const seatLink = `${round.path}#${round.tokens[1]}`;
  async function decline(link) {
    await dora.goto(link);
    await dora.getByRole("heading", { name: "This is Ben’s private link" }).waitFor();
    await assertAccessible(dora);
    await dora.locator("[data-keep]").click();
    await sitsAs(dora, "Dora");
    assert(!dora.url().includes("#"));
  }
  await decline(await moveLink(ben));
  await decline(seatLink);
  assert.equal(await tokenOf(dora), round.tokens[3]);

  await dora.evaluate(() => localStorage.clear());
  await decline(seatLink);
  await dora.goto(seatLink);
  await dora.locator("[data-take]").click();
  await sitsAs(dora, "Ben");
  await dora.reload();
  await sitsAs(dora, "Dora");
});

test("a new table leaves the running one in the list, which outlasts the storage", async (t) => {
  const page = await site.open(t);
  await see(page, "[data-start]");
  assert.equal(await page.locator(".home-rounds").count(), 0);
  const tables = [];
  for (const name of ["Deal me in", "New table"]) {
    await page.getByRole("button", { name }).click();
    await see(page, "[data-phase]");
    tables.unshift(tableOf(page));
    await page.goBack();
  }
  await page.locator("[data-round]").nth(1).waitFor();
  assert.deepEqual((await valuesOf(page, "data-round")).sort(), tables.toSorted());
  await assertAccessible(page);

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.getByRole("link", { name: "Continue playing" }).waitFor();
  await page.locator(`[data-round="${tables[1]}"] a`).click();
  await see(page, "[data-card]");
  assert.equal(await tokenOf(page), null);
  assert.equal(await page.locator(".plate").getByRole("img", { name: "Bot" }).count(), 3);
});

test("a token that is refused gives way to the cookie", async (t) => {
  const round = await gather(["Anna", "Ben"]);
  const ben = await round.open(t, 1, { expectedErrors: refusals });
  await ben.evaluate((key) => localStorage.setItem(key, "outdated"), `token:${round.table}`);
  await ben.reload();
  await sitsAs(ben, "Ben");
});

test("the private link adds a device, and merges two players only when told to", async (t) => {
  const [first, second] = [await gather(["Anna", "Ben"]), await gather(["Anni", "Cem"])];
  const link = await privateLink(await first.open(t, 0));
  const tablet = await site.open(t, { path: link });
  await tablet.getByRole("link", { name: "Continue playing" }).click();
  await sitsAs(tablet, "Anna");

  const laptop = await second.open(t, 0);
  await laptop.goto(link);
  await laptop.getByRole("button", { name: "That is me too" }).click();
  await see(laptop, `[data-round="${first.table}"]`);
  await tablet.goto(second.path);
  await sitsAs(tablet, "Anni");
});

test("a player downloads and deletes his data, and the shared rows stay", async (t) => {
  const round = await gather(["Anna", "Ben"]);
  const ben = await round.open(t, 1, { expectedErrors: /404/ });
  await playSie(round);
  const link = await privateLink(ben);
  await ben.keyboard.press("Escape");
  await assertAccessible(ben);
  const [download] = await Promise.all([ben.waitForEvent("download"), ben.locator("[data-download]").click()]);
  const data = JSON.parse(await readFile(await download.path(), "utf8"));
  assert.deepEqual([data.rounds[0].id, data.deals[0].game.contract.kind], [round.table, "sie"]);

  await ben.locator("[data-delete]").click();
  await ben.locator("[data-confirm]").click();
  await ben.getByText("Your data has been deleted.").waitFor();
  assert(!(await ben.evaluate(() => JSON.stringify(localStorage))).includes(round.table));
  const sheet = JSON.stringify(await api(`sheets/${round.table}`));
  assert(sheet.includes('"sie"') && !sheet.includes('"Ben"'));

  await ben.goto(link);
  await ben.getByText("This private link is no longer valid").waitFor();
  await ben.getByRole("button", { name: "Go on without it" }).click();
  await ben.getByRole("button", { name: "Deal me in" }).waitFor();
  await see(ben, "[data-start]");
  await gone(ben, ".home-rounds");
});

test("what the first release left in the storage opens, and becomes the player's", async (t) => {
  const round = await gather(["Anna", "Ben"]);
  const pen = await api("sheets", undefined, { players: ["Resi", "Kari", "Ola", "Per"] });
  const daily = await api("daily", undefined, { name: "Anna" });
  const settings = {
    name: "Anna",
    level: "expert",
    rules: '"basic"',
    lastTable: round.table,
    [`token:${round.table}`]: round.tokens[0],
    [`token:${daily.table}`]: daily.token,
    "token:gone": "secret",
    [`pen:${pen.sheet}`]: pen.token,
    sheets: JSON.stringify([{ id: pen.sheet, players: ["Resi", "Kari", "Ola", "Per"], at: 1 }]),
    daily: JSON.stringify(daily),
  };
  const page = await site.open(t, { settings });
  await see(page, `[data-round="${pen.sheet}"]`);
  assert(await page.getByLabel("Experts").isChecked());
  await page.getByRole("link", { name: "Continue playing" }).click();
  await sitsAs(page, "Anna");

  await page.evaluate(() => localStorage.clear());
  await page.goto("/daily");
  await page.getByRole("link", { name: "Play on" }).click();
  await sitsAs(page, "Anna");
  const { rounds } = await (await page.request.get("/api/player")).json();
  assert.equal(rounds.length, 3);
  assert(rounds.find(({ id }) => id === pen.sheet).you.keeper);
});
