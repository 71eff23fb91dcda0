import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, needsServer, nextReply, sitDown, sizes, startSite } from "./harness.mjs";
import { allPass, finishByApi, mayPlay, playable, rows, sie, valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const { hands, plays } = JSON.parse(readFileSync(new URL("solos.json", import.meta.url)))["60:60"];
const solo = {
  hands: hands.map((hand) => hand.split(" ")),
  calls: ["solo", "pass", "pass", "pass"],
  contract: { kind: "solo", suit: "H", declarer: 0 },
  plays: plays.split(" "),
};
/** Four bids and the contract come before the first card. */
const firstCard = 5;

async function post(route, body, authorization) {
  const headers = { "Content-Type": "application/json", ...authorization };
  const reply = await site.api(route, { method: "POST", headers, body: JSON.stringify(body) });
  assert(reply.ok, await reply.clone().text());
  return reply.json();
}

const addressOf = async (game) => `/review/${(await post("reviews", { game })).review}`;
const graded = (page) => page.locator('[data-review="graded"]').waitFor();
const text = async (page, selector) => (await rows(page, selector)).join(" | ");
const ownPuzzles = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("ownPuzzles") ?? "[]"));

async function paste(page, record) {
  await page.locator("textarea").fill(record);
  await page.locator("[data-read]").click();
}

async function goToMove(page, index) {
  await page.locator(`[data-move="${index}"]`).click();
  await page.locator(`[data-move="${index}"][aria-current="true"]`).waitFor();
}

async function finishSolo(t) {
  const page = await site.open(t, { size: "small" });
  await site.rig(solo);
  await sitDown(page);
  await finishByApi(page, solo);
  return page;
}

test(
  "one tap gives the finished deal with all hands, and its link and its text give the same result",
  needsServer,
  async (t) => {
    const page = await finishSolo(t);
    await page.locator("[data-open-review]").click();
    await page.locator("[data-outcome]").waitFor();
    assert.equal(await text(page, "[data-outcome]"), "You: lost with 60 points (−150)");
    await page.locator("[data-share]").click();
    const link = await page.locator("[data-link]").inputValue();
    const record = decodeURIComponent((await page.locator("a[download]").getAttribute("href")).split(",")[1]);

    const friend = await site.open(t, { path: link });
    async function assertSameDeal() {
      assert.equal(await friend.locator("[data-outcome]").innerText(), "Player 1: lost with 60 points (−150)");
      for (const [seat, hand] of solo.hands.entries()) {
        const shown = await valuesOf(friend.locator(`[data-hand="${seat}"]`), "data-held");
        assert.deepEqual(shown.toSorted(), hand.toSorted());
      }
    }
    await assertSameDeal();
    await friend.goto("/review");
    await paste(friend, record);
    await assertSameDeal();
    assert.equal(friend.url(), link);
  },
);

test("a card on the result leads to its reason, and an address names a decision and a seat", async (t) => {
  const page = await finishSolo(t);
  await page.locator("[data-ask-why]").click();
  await assertAccessible(page);
  await page.locator(`[data-why-card="${solo.plays[2]}"]`).click();
  await page.locator(`[data-move="${firstCard + 2}"][aria-current="true"]`).waitFor();
  assert.match(await page.locator("[data-why][open] > p").innerText(), /^The coach to .+: “.+”$/);

  await page.goto(`${await addressOf({ ...solo, names: ["A", "B", "C", "D"] })}#9-3`);
  await page.locator('[data-move="8"][aria-current="true"]').waitFor();
  await page.locator('.south[data-hand="2"]').waitFor();
  await page.keyboard.press("ArrowRight");
  await page.waitForURL("**#10-3");
});

test("among friends the review opens in a new tab, and the player stays at the table", needsServer, async (t) => {
  await site.rig(sie);
  const { table, token } = await post("tables", { name: "Anna", bots: 2, pace: 0 });
  const guest = await post(`tables/${table}/seats`, { name: "Ben" });
  for (let over = false; !over; ) {
    for (const headers of [token, guest.token].map((key) => ({ Authorization: `Bearer ${key}` }))) {
      const { seq, seat, state } = await (await fetch(`${site.url}/api/tables/${table}`, { headers })).json();
      const move = state.calls ? { call: sie.calls[seat] } : state.contracts && { contract: sie.contract };
      if (move) await post(`tables/${table}/actions`, { seq, ...move }, headers);
      over = !!state.result;
    }
  }
  const page = await site.open(t, { path: `/t/${table}#${token}` });
  const [tab] = await Promise.all([page.waitForEvent("popup"), page.click("[data-open-review]")]);
  assert.match(await tab.locator("[data-outcome]").innerText(), /: won \(\+600\)$/);
  assert(await page.locator("[data-next]").isVisible());
});

test("a deal is played on from a card against bots, and the score sheet is untouched", async (t) => {
  const page = await finishSolo(t);
  const table = page.url();
  const sheet = async () => (await site.api(`sheets/${table.split("/").at(-1)}`)).json();
  const before = await sheet();
  assert.equal(before.rows.length, 1);
  await page.locator("[data-open-review]").click();

  const played = 25;
  await goToMove(page, firstCard + played);
  const left = solo.hands
    .find((hand) => hand.includes(solo.plays[played]))
    .filter((card) => solo.plays.indexOf(card) >= played);
  await page.locator("[data-play-on]").click();
  assert(await mayPlay(page));
  assert.deepEqual((await valuesOf(page, "data-card")).toSorted(), left.toSorted());
  assert.deepEqual(await valuesOf(page, "data-played"), [solo.plays[played - 1]]);
  for (const _ of left) await page.locator(playable).first().click();
  await page.locator("[data-played-on]").waitFor();
  assert.match(await text(page, "[data-played-on] dd"), /(won|lost) with \d+ .* \| .*: lost with 60 points/);
  await assertAccessible(page);

  await page.locator("[data-played-on] .primary").click();
  await page.locator(`[data-move="${firstCard + played}"][aria-current="true"]`).waitFor();
  await page.getByRole("link", { name: "Table" }).click();
  await page.locator("[data-next]").waitFor();
  assert.equal(page.url(), table);
  assert.deepEqual(await sheet(), before);
});

test("playing on around a Kontra puts the deciding seat on turn, and keeps what was said", async (t) => {
  const path = await addressOf({ ...solo, rules: "wirtshaus", knocks: [1], doubles: [2, 0] });
  const { decisions, knocks: knocking } = await (await site.api(path.replace("/review", "reviews"))).json();
  const page = await site.open(t, { path, size: "desktop" });
  const early = [...knocking, ...decisions.filter((decision) => decision.after < 2)];
  for (const { index } of early.slice(0, 5)) {
    await page.click('[data-step="forward"]');
    await page.locator(`[data-move="${index}"][aria-current="true"]`).waitFor();
  }
  for (const { index, seat, ...made } of early) {
    await goToMove(page, index);
    const [{ game, view }] = await Promise.all([nextReply(page, /practice$/), page.click("[data-play-on]")]);
    const called = made.knocking ? "knock" : !made.after ? "auction" : seat ? "kontra" : "re";
    const phase = made.card ? "play" : made.contract ? "declare" : called;
    const knocks = made.knocking && seat <= 1 ? undefined : [1];
    assert.deepEqual([view.seat, view.state.turn, view.state.phase, game.knocks], [seat, seat, phase, knocks]);
    if (made.card) assert.deepEqual(game.doubles, made.after ? [2, 0] : undefined);
    await page.goBack();
  }
});

test("the example is graded, stepped through and shared; only own mistakes become puzzles", async (t) => {
  const page = await site.open(t, { path: "/review", size: "small", language: "nb" });
  await page.locator("[data-example]").click();
  await assertAccessible(page);
  await page.locator("[data-read]").click();
  await graded(page);
  assert.equal((await page.locator("[data-chart]").getAttribute("d")).split("L").length, 33);
  assert.equal(await page.locator("[data-move][data-verdict]").count(), firstCard + 32);
  await assertAccessible(page);

  // Anna plays last and could trump, but leaves the declarer the 21 points that win. No bot's taste changes that.
  const blunder = firstCard + 23;
  await page.locator(`[data-turning-points] [data-moment="${blunder}"]`).click();
  assert.match(await page.locator("[data-better]").last().innerText(), /^Bedre: Herz-\w+\. Treneren til Anna: «.+»$/);
  assert.deepEqual(await valuesOf(page, "data-judged"), ["mistake"]);
  assert.deepEqual((await valuesOf(page, "data-lying")).toSorted(), ["E7", "EA", "EZ", "S8"]);
  assert.match(await page.locator('[data-state="better"]').getAttribute("data-held"), /^H/);
  assert.equal(await page.locator("[data-layout] img").count(), 6);
  await assertAccessible(page);
  for (const size of Object.values(sizes)) {
    await page.setViewportSize(size);
    for (const part of ['[data-hand="0"]', '[data-hand="2"]', "[data-play-on]", "[data-judged]"]) {
      const { x, y, width, height } = await page.locator(part).boundingBox();
      assert(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height, part);
    }
  }

  await page.keyboard.press("ArrowRight");
  await page.waitForURL(`**#${blunder + 2}`);
  await page.reload();
  await page.locator('[data-lying="E9"]').waitFor();
  await page.getByRole("slider").fill("32");
  await page.locator('[data-lying="GA"]').waitFor();
  // A worker grades anew after a reload.
  await page.locator("[data-chart]").waitFor({ state: "attached" });
  assert.match(await text(page, "[data-chance]"), /^100/);

  await page.locator('[data-step="first"]').click();
  await graded(page);
  assert.deepEqual(await ownPuzzles(page), []);
  await page.getByRole("radio", { name: "Anna" }).check();
  await page.locator("[data-claim-seat]").click();
  await page.waitForFunction(() => localStorage.getItem("ownPuzzles"));
  const puzzles = await ownPuzzles(page);
  assert(puzzles.every(({ seat }) => seat === 0));
  await page.locator("[data-claim-seat]", { hasText: "Jeg er ikke Anna" }).click();
  assert.deepEqual(await ownPuzzles(page), []);
  await page.locator("[data-claim-seat]", { hasText: "Jeg er Anna" }).click();
  await page.waitForFunction(() => localStorage.getItem("ownPuzzles") !== "[]");
  const [{ id, game }] = puzzles;
  await page.goto(`/puzzles/${id}`);
  await page.locator(playable).first().waitFor();
  assert.deepEqual(await valuesOf(page, "data-played"), game.plays.slice(game.plays.length & ~3));

  // The same deal under other names has another review, and the same mistakes.
  const { game: whole } = await (await site.api(`reviews/${id.split("-")[0]}`)).json();
  await page.goto(await addressOf({ ...whole, names: ["Toni", "Ben", "Cem", "Dora"] }));
  await graded(page);
  await page.getByRole("radio", { name: "Toni" }).check();
  await page.locator("[data-claim-seat]").click();
  await page.locator("[data-claim-seat]", { hasText: "Jeg er ikke Toni" }).waitFor();
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve, 150))));
  assert.deepEqual(await ownPuzzles(page), puzzles);
});

test(
  "noise and bad luck are not called mistakes, and a busy or broken stream is asked again",
  needsServer,
  async (t) => {
    const page = await site.open(t, { expectedErrors: /429/ });
    const path = await addressOf(solo);
    const { decisions } = await (await page.request.get(path.replace("/review", "/api/reviews"))).json();
    const special = {
      [firstCard]: { fair_cost: 18, cost_noise: 12, tolerance: 9, fair_loss: 0.06, noise: 0.04 },
      [firstCard + 1]: { verdict: "unlucky", open_loss: 14, open_best: "EO", turned: true },
    };
    const lines = decisions.map((decision) => ({
      grade: {
        ...decision,
        verdict: "good",
        fair_cost: 0,
        cost_noise: 0,
        fair_loss: 0,
        noise: 0,
        open_loss: 0,
        ...special[decision.index],
      },
    }));
    const stream = (news) => ({ body: news.map((line) => `${JSON.stringify(line)}\n`).join("") });
    const replies = [
      { status: 429 },
      stream(lines.slice(0, 3)),
      stream([...lines, { turning_points: [firstCard + 1] }]),
    ];
    await page.route("**/grades", (route) => route.fulfill(replies.shift()));
    await page.goto(path);
    for (const trouble of [/Too much at once/, /No connection/]) {
      await page.getByText(trouble).waitFor();
      await page.getByRole("button", { name: "Try again" }).click();
    }
    await graded(page);

    await goToMove(page, firstCard);
    assert.equal(await text(page, "[data-judged]"), "No clear mistake");
    assert.match(
      await text(page, "[data-fair]"),
      /−18 on average \(± 12\) Chance of winning: −6% Too small or too uncertain/,
    );
    await goToMove(page, firstCard + 1);
    assert.equal(await text(page, "[data-judged]"), "Right but unlucky");
    assert.match(await text(page, "dl > div"), /known Nothing lost \| With open cards −14 points Best: Eichel-Ober/);
  },
);

test("a file of several games lists them, and says why others cannot be used", async (t) => {
  const page = await site.open(t, { path: "/review", language: "de", expectedErrors: /status of 4/ });
  await paste(page, "Servus beinand");
  await page.getByRole("heading", { name: "Kein fertiges Spiel gefunden" }).waitFor();
  const upload = (buffer) => page.setInputFiles("input[type=file]", { name: "games", mimeType: "text/plain", buffer });
  await upload(Buffer.alloc(2 ** 22 + 1));
  await page.getByText("Das ist zu groß").waitFor();

  const names = ["<b>Jörg</b>", "B", "C", "D"];
  const games = [{ ...solo, names }, { ...solo, plays: solo.plays.slice(0, 9) }, sie, allPass];
  await upload(Buffer.from(games.map((game) => JSON.stringify(game)).join("\n"), "latin1"));
  await page.getByRole("heading", { name: "3 Spiele gefunden" }).waitFor();
  assert.match(await page.locator("[data-skipped]").textContent(), /^Spiel 2: Das Spiel ist nicht zu Ende gespielt\.$/);
  await assertAccessible(page);
  const outcomes = ["<b>Jörg</b>: verloren mit 60 Augen (−150)", "Spieler 2: gewonnen (+600)", "Alle weiter"];
  for (const [i, outcome] of outcomes.entries()) {
    await page.locator("[data-game]").nth(i).click();
    assert.equal(await page.locator("[data-outcome]").innerText(), outcome);
    await page.keyboard.press("End");
    await page.locator("[data-judged]").waitFor();
    await page.getByRole("link", { name: "Zurück" }).click();
  }

  await page.goto("/review/nothing");
  await page.getByRole("heading", { name: "Diese Analyse gibt es nicht" }).waitFor();
});

test("an import's warnings and faults are in the player's language", async (t) => {
  const page = await site.open(t, { path: "/review", language: "nb", expectedErrors: /status of 4/ });
  const finished = `Schafkopf\nHerz-Solo av 1\nStikkene: ${plays}\nGodt spilt!\n`;
  await paste(page, finished);
  assert.match(await page.locator("[data-warnings]").innerText(), /^Spill 1, linje 4, "Godt spilt!": Dette ble tolket/);
  await paste(page, `${finished}Schafkopf\nStikk 1: HO`);
  assert.match(await page.locator("[data-skipped]").textContent(), /^Spill 2, linje 6: Kontrakten mangler/);
  const picture = { name: "game.png", mimeType: "image/png", buffer: await page.screenshot() };
  await page.setInputFiles("input[type=file]", picture);
  await page.getByText("Dette er ingen tekstfil").waitFor();
});

test("an address starts a play-on, a reload goes on with it, and one that is thrown in ends", async (t) => {
  const path = await addressOf(solo);
  const page = await site.open(t, { path: `${path}#${firstCard + 1}-play` });
  await page.locator(playable).first().click();
  await page.waitForFunction(() => history.state?.game);
  await page.reload();
  await page.locator(playable).first().waitFor();
  assert.equal((await valuesOf(page, "data-card")).length, 7);
  await page.locator("[data-leave]").click();
  await page.locator(`[data-move="${firstCard}"][aria-current="true"]`).waitFor();

  await page.locator("[data-ask-about]").click();
  await page.locator("[data-ranking]").waitFor();
  assert.equal(new URL(page.url()).hash.match(/\b[EGHS][AZKOU987]\b/g).length, 8, "the link holds one hand");

  const dealersBid = { ...solo, calls: ["pass", "pass", "pass", "solo"], plays: [] };
  const played = { ...dealersBid, contract: { kind: "solo", suit: "H", declarer: 3 } };
  for (let now = { game: played, view: { state: { turn: 0 } } }; now.view.state.turn !== undefined; ) {
    now = await post("practice", { game: now.game, seat: now.view.state.turn });
    const { turn, cards } = now.view.state;
    now = await post("practice", { game: now.game, seat: turn, move: { card: cards[0] } });
    played.plays = now.game.plays;
  }
  await page.goto(`${await addressOf(played)}#4-play-4`);
  await page.getByRole("button", { name: "Pass" }).click();
  await page.locator("[data-played-on]").waitFor();
  assert.match(await text(page, "[data-played-on] dd"), /^All passed/);
  await page.locator("[data-again]").click();
  await page.getByRole("button", { name: "Pass" }).waitFor();
});
