// House rules at the table, against bots that follow a rigged deal.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertAccessible, needsServer, sitDown, startSite } from "./harness.mjs";
import { call, declare, finishByApi, mayPlay, play, playable, rows, sidesMarked, valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const list = (text) => text.split(" ");
const short = { preset: "wirtshaus", deck: 24 };
const passes = list("pass pass pass pass");

/** Forehand can call the Gras-Sau, which the dealer holds. */
const shortHands = ["EO GO HA HZ G9 EA", "HO EU HK GK EZ SA", "SO GU H9 GZ EK SZ", "HU SU GA E9 SK S9"].map(list);

async function sit(t, game, options) {
  await site.rig(game);
  const page = await site.open(t, { size: "small", ...options, settings: { rules: JSON.stringify(game.rules) } });
  await sitDown(page);
  return page;
}

async function assertChoicesFit(page) {
  const hidden = await page.locator(".choices").evaluate((panel) => panel.scrollHeight - panel.clientHeight);
  assert.equal(hidden, 0);
}

test("wirtshaus with the short deck: a knock, a Kontra and the partner's Re, then copy and download", async (t) => {
  const page = await sit(t, {
    rules: short,
    hands: shortHands,
    knocks: [2],
    calls: ["rufspiel", ...passes.slice(1)],
    doubles: [1, 3],
  });
  await page.locator('[data-call="knock"]').waitFor();
  assert.deepEqual(await valuesOf(page, "data-card"), list("EO GO HA"));
  await call(page, "knock");
  await page.locator("[data-higher]").click();
  assert.equal((await valuesOf(page, "data-card")).length, 6);
  assert.deepEqual(await sidesMarked(page, "knock"), ["south", "north"]);
  assert.equal((await valuesOf(page, "data-call")).length, 10);
  await assertChoicesFit(page);
  await page.locator("[data-back]").click();
  await call(page, "rufspiel");
  await page.locator('[data-kind="rufspiel"]').click();
  await declare(page, "rufspiel-G");
  await play(page, "EO");
  await page.locator('[data-decline="re"]').click();
  await mayPlay(page);
  assert.deepEqual(await sidesMarked(page, "kontra"), ["west"]);
  assert.deepEqual(await sidesMarked(page, "re"), ["east"]);
  assert.deepEqual(await sidesMarked(page, "partner"), ["east"]);
  assert.deepEqual(await sidesMarked(page, "pass"), []);
  while (await mayPlay(page)) await page.locator(playable).first().click();
  assert.deepEqual((await rows(page, "[data-price] tbody tr")).slice(-3), ["2 × Knock × 4", "Kontra × 2", "Re × 2"]);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download").click()]);
  const record = await readFile(await download.path(), "utf8");
  assert.match(record, /wirtshaus/i);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  const clipboard = await page.evaluateHandle(() => navigator.clipboard);
  for (const served of ["https", "plain http"]) {
    await clipboard.evaluate((board) => board.writeText("nothing yet"));
    await page.locator("[data-copy]").click();
    await page.waitForFunction(() => document.querySelector('[data-copy="copied"]:focus'));
    assert.equal(await clipboard.evaluate((board) => board.readText()), record, served);
    await page.evaluate(() => delete Navigator.prototype.clipboard);
  }
});

test("an all-pass feeds the Stock; in the next deal a person can say Kontra before a bot's second card", async (t) => {
  const rules = { ...short, knocking: false, all_pass: "stock" };
  const page = await sit(t, { rules, hands: shortHands, calls: passes }, { size: "landscape" });
  await call(page, "pass");
  assert.match(await page.locator("[data-reason]").innerText(), /Each pays 10 into the Stock/);
  const contract = { kind: "rufspiel", suit: "G", declarer: 0 };
  const hands = [0, 3, 2, 1].map((seat) => shortHands[seat]);
  await site.rig({ rules, hands, calls: ["rufspiel", ...passes.slice(1)], contract, plays: ["EO"] });
  // From the result, a dialog of the top bar hands the focus back to the next deal.
  await page.getByRole("button", { name: "Settings" }).click();
  await page.keyboard.press("Escape");
  await page.locator("[data-next]:focus").click();
  await call(page, "pass");
  await page.locator('[data-call="kontra"]').waitFor();
  await assertChoicesFit(page);
  await assertAccessible(page);
  assert.deepEqual(await valuesOf(page, "data-played"), ["EO"]);
  assert.deepEqual(await valuesOf(page, "data-stock"), ["40"]);
  await call(page, "kontra");
  await mayPlay(page);
  assert.deepEqual(await sidesMarked(page, "kontra"), ["south"]);
});

test("among people, every page answers for Kontra only when the same countdown has run out", needsServer, async (t) => {
  const rules = { ...short, knocking: false };
  await site.rig({ rules, hands: shortHands, calls: ["rufspiel", ...passes.slice(1)] });
  const post = async (route, body) =>
    (await fetch(site.url + route, { method: "POST", body: JSON.stringify(body) })).json();
  const host = await post("/api/tables", { rules, name: "Anna", bots: 2, pace: 0 });
  const guest = await post(`/api/tables/${host.table}/seats`, { name: "Ben" });
  const open = ({ token }) => site.open(t, { path: `/t/${host.table}`, settings: { [`token:${host.table}`]: token } });
  const [anna, ben] = await Promise.all([open(host), open(guest)]);
  await call(anna, "rufspiel");
  await call(ben, "pass");
  await anna.locator('[data-kind="rufspiel"]').click();
  await declare(anna, "rufspiel-G");
  const answers = [anna, ben].map((page) =>
    page
      .waitForRequest((request) => request.postData()?.includes('"call"'))
      .then((request) => [request.postDataJSON().call, Date.now()]),
  );
  await mayPlay(anna);
  const led = Date.now();
  await play(anna, "EO");
  await call(ben, "kontra");
  await anna.getByRole("timer").waitFor();
  assert.deepEqual(await valuesOf(anna, "data-call"), []);
  const sent = await Promise.all(answers);
  assert.deepEqual(
    sent.map(([said, time]) => [said, time - led >= 5000]),
    [
      ["pass", true],
      ["kontra", true],
    ],
  );
  await anna.locator('[data-call="re"]').waitFor();
});

test("Laufende that the defence was dealt are paid, and shown as theirs", async (t) => {
  const game = {
    rules: "classic",
    hands: [
      "SO EU GU HU SU HA HZ EA",
      "EO GO HO E7 E8 G7 G8 S7",
      "HK H9 EZ EK GA GZ S8 S9",
      "H8 H7 E9 GK G9 SA SZ SK",
    ].map(list),
    calls: ["solo", ...passes.slice(1)],
    contract: { kind: "solo", suit: "H", declarer: 0 },
    plays: list("HZ EO HK H7 E7 EK E9 EA HU GO H9 H8 G7 GZ G9 HA GU HO GA SK E8 EZ GK SU EU G8 S8 SZ SO S7 S9 SA"),
  };
  const page = await sit(t, game);
  await finishByApi(page, game);
  assert.deepEqual(await rows(page, "[data-price] tr"), [
    "Base price 50",
    "3 Laufende held by the defence + 30",
    "The game is worth 80",
  ]);
  const run = await page.locator(".result-run img").evaluateAll((cards) => cards.map((card) => card.alt));
  assert.deepEqual(run, list("Eichel-Ober Gras-Ober Herz-Ober"));
  assert.deepEqual(await rows(page, ".result-head h2"), ["You win 240"]);
  assert.deepEqual(await rows(page, "[data-points]"), list("78 42"));
});

test("a Ramsch of 60, 60, 0 and 0 has one loser, who pays 80 to each, and names the tie-break", async (t) => {
  const game = {
    rules: { ...short, knocking: false },
    hands: ["EO GO HO SO E9 SZ", "EU GU HU SU EA GA", "HA HZ SA S9 EZ GZ", "HK H9 SK G9 EK GK"].map(list),
    calls: passes,
    plays: list("EO SU HA HK GO HU HZ H9 HO GU S9 SK SO EU SA G9 E9 EA EZ EK GA GZ GK SZ"),
  };
  const page = await sit(t, game);
  await finishByApi(page, game);
  assert.deepEqual(await rows(page, "[data-points]"), list("60 60 0 0"));
  assert.match(await page.locator("[data-reason]").innerText(), /tie at 60 points, so the one with more tricks loses/);
  assert.deepEqual(await rows(page, "[data-price] tr"), ["Base price 20", "2 × Jungfrau × 4", "The game is worth 80"]);
  assert.deepEqual(await rows(page, "[data-scores] tbody td:nth-child(2)"), list("−240 +80 +80 +80"));
  assert.match(await page.locator(".slate").innerText(), /Most points lose\s+Ramsch/);
});

test("a Muss says why, and calls a ten from a hand with all three Sauen", async (t) => {
  const hands = ["EO GO EA GA SA E9", "HO EU HK GK EZ HA", "SO GU H9 GZ EK SZ", "HU SU HZ G9 SK S9"].map(list);
  const page = await sit(t, { rules: { preset: "tournament", deck: 24 }, hands, calls: passes }, { size: "landscape" });
  await call(page, "pass");
  assert.match(await page.locator("[data-muss]").innerText(), /you hold the Eichel-Ober: you must play/);
  await assertChoicesFit(page);
  await page.locator('[data-kind="rufspiel"]').click();
  await declare(page, "rufspiel-E");
  await mayPlay(page);
  assert.match(await page.locator(".slate").innerText(), /You must play\s+Muss-Spiel with the Eichel-Ten/);
});
