import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertAccessible, sockets, startSite } from "./harness.mjs";
import { calledSau, playable, valuesOf, watchTable } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const see = (page, selector) => page.locator(selector).first().waitFor();
const pathOf = (page) => new URL(page.url()).pathname;

/** A browser of its own, whose socket the test can cut and whose network it can switch off. */
async function device(t, path, options) {
  const page = await site.open(t, { path: "/healthz", expectedErrors: /Failed to load resource/, ...options });
  page.setDefaultTimeout(90_000);
  const line = { offline: false, ends: [], dialled: 0 };
  await page.routeWebSocket(sockets, (socket) => {
    line.dialled++;
    if (line.offline) socket.close();
    else line.ends.push(socket, socket.connectToServer());
  });
  page.dialled = () => line.dialled;
  page.cut = () => Promise.all(line.ends.splice(0).map((end) => end.close()));
  page.setOffline = async (offline) => {
    line.offline = offline;
    await page.context().setOffline(offline);
    if (offline) await page.cut();
  };
  await page.goto(path);
  return page;
}

async function giveName(page, name) {
  await page.getByLabel("Your name").fill(name);
  await page.keyboard.press("Enter");
  await see(page, "[data-lobby], [data-phase]");
  return page;
}

async function host(t) {
  const page = await device(t, "/", { settings: { rules: '"basic"', level: "beginner" } });
  await page.locator("[data-friends]").click();
  return giveName(page, "Anna");
}

const join = async (t, friend, name) => giveName(await device(t, pathOf(friend)), name);

/** Asks the server as this page's player, or sends an action for him. */
async function api(page, action) {
  const table = pathOf(page).split("/")[2];
  page.token ??= await page.evaluate((key) => localStorage.getItem(key), `token:${table}`);
  const reply = await fetch(`${site.url}/api/tables/${table}${action ? "/actions" : ""}`, {
    method: action ? "POST" : "GET",
    headers: { Authorization: `Bearer ${page.token}`, "Content-Type": "application/json" },
    body: action && JSON.stringify(action),
  });
  assert(reply.ok || reply.status === 409, await reply.clone().text());
  return reply.json();
}

/** Moves for these people, by the rigged deal's script and then with the first legal card, until `done` or the end. */
async function playOn(pages, { done = () => false, afterCard } = {}) {
  for (;;) {
    for (const page of pages) {
      const view = await api(page);
      const { seq, state, game, seat } = view;
      const played = game.plays?.length ?? 0;
      if (state.result || done(played)) return view;
      if (state.calls) await api(page, { seq, call: calledSau.calls[seat] });
      if (state.contracts) await api(page, { seq, contract: calledSau.contract });
      if (!state.cards) continue;
      await api(page, { seq, card: calledSau.plays[played] ?? state.cards[0] });
      await afterCard?.();
    }
    await sleep(50);
  }
}

async function choose(page, entry) {
  await page.locator("[data-menu]").click();
  await page.locator(`[data-entry="${entry}"]`).click();
}

test("four friends at one table", async (t) => {
  await site.rig(calledSau);
  const anna = await host(t);
  await see(anna, "[data-loopback]");
  await assertAccessible(anna);
  const pages = [anna];
  for (const name of ["Ben", "Cem", "Dora"]) pages.push(await join(t, anna, name));
  const bySeat = [];
  for (const page of pages) bySeat[(await api(page)).seat] = page;

  await t.test("a full table says so, and an onlooker sees no card", async (t) => {
    const eva = await device(t, pathOf(anna));
    await see(eva, "[data-full]");
    await assertAccessible(eva);
    await eva.locator("[data-watch]").click();
    await eva.waitForFunction(() => document.querySelectorAll(".backs > span").length === 32);
    assert.deepEqual(await valuesOf(eva, "data-card"), []);
    await bySeat[0].waitForFunction(() => document.title.includes("Your turn"));
    assert.equal(await bySeat[1].title(), "Schafkopf");
  });

  await t.test("with the socket cut after each card, every card is drawn once", async () => {
    const notes = await watchTable(anna);
    const { game } = await playOn(pages, { done: (played) => played === 12, afterCard: anna.cut });
    await playOn(pages, { done: (played) => played === 13 });
    await see(anna, `[data-played="${calledSau.plays[12]}"]`);
    assert(anna.dialled() > 1, "the socket was never cut");
    const drawn = (await notes()).flatMap(({ lying }, i, all) =>
      lying.filter((card) => !all[i - 1]?.lying.includes(card)),
    );
    assert.deepEqual(drawn, [...game.plays, calledSau.plays[12]]);
    assert.equal(await anna.locator(".trouble-banner p").count(), 0);
  });

  await t.test("a seat moves to another device in mid-deal", async () => {
    const laptop = pages[2];
    await choose(laptop, "move");
    const phone = await device(t, await laptop.locator("[data-link]").inputValue());
    await see(phone, "[data-card]");
    assert(!phone.url().includes("#"));
    await phone.reload();
    await see(phone, '[data-side="south"] :text-is("Cem")');
    await see(phone, "[data-played]");
    assert.deepEqual(await valuesOf(phone, "data-card"), await valuesOf(laptop, "data-card"));
    await laptop.close();
    pages[2] = bySeat[bySeat.indexOf(laptop)] = phone;
  });

  await t.test("a bot stands in for an offline phone in trick seven, and gives the seat back", async () => {
    const { state } = await playOn(pages, { done: (played) => played === 24 });
    const [absent, other] = [bySeat[state.turn], bySeat[(state.turn + 1) % 4]];
    await see(absent, playable);
    await absent.setOffline(true);
    await see(other, '[data-presence="stand_in"]');
    await see(other, playable);
    await see(absent, ".trouble-banner p");
    await absent.setOffline(false);
    await other.locator("[data-presence]").waitFor({ state: "detached" });
    await playOn(pages, { done: (played) => played === 28 });
    const { result } = (await playOn(pages)).state;
    const price = result.price.at(-1).total;
    assert.deepEqual(result.payout.map(Math.abs), [price, price, price, price]);
    for (const [seat, page] of bySeat.entries()) {
      await see(page, '[data-fair="kept"]');
      await see(page, `[data-side="south"] [data-total="${result.payout[seat]}"]`);
    }
    await anna.locator("[data-next]").click();
    await pages[1].locator("[data-next]").click();
    await anna.locator("[data-awaited]", { hasText: /: (Cem and Dora|Dora and Cem)$/ }).waitFor();
  });

  await t.test("the host frees a seat, and the table stops once all have left", async () => {
    await choose(anna, "chairs");
    await anna.getByRole("button", { name: "Free Ben’s seat" }).click();
    await anna.locator("[data-confirm]").click();
    await see(pages[3], '[data-presence="left"]');
    for (const page of pages.slice(2)) await page.locator("[data-next]").click();
    await see(pages[1], '[data-deal="2"] [data-sit]');
    await choose(pages[2], "leave");
    await pages[2].locator("[data-confirm]").click();
    await see(pages[3], '[data-presence="left"]');
    const look = async () => (await (await fetch(`${site.url}/api/tables/${table}`)).json()).seq;
    const table = pathOf(anna).split("/")[2];
    for (const page of pages) await page.close();
    await sleep(5000);
    const seq = await look();
    await sleep(3000);
    assert.equal(await look(), seq);
  });
});

test("a late friend watches, then takes a bot's place with a score of his own", async (t) => {
  await site.rig(calledSau);
  const anna = await host(t);
  await anna.locator("[data-fill]").click();
  await see(anna, "[data-phase]");
  const ben = await join(t, anna, "Ben");
  await see(ben, '[data-status="queued"]');
  await playOn([anna]);
  await anna.locator("[data-next]").click();
  await see(ben, '[data-deal="2"] [data-card]');
  await see(ben, '[data-side="south"]:has(:text-is("Ben")) [data-total="0"]');
  assert.equal((await api(ben)).players.filter(({ bot }) => bot).length, 2);
});

test("a sure hand is laid down, and a deal that does not match its seal raises the alarm", async (t) => {
  const hands = [
    "EO GO HO SO EU GU HU HA",
    "SU HZ HK H9 H8 H7 EA EZ",
    "EK E9 E8 E7 GA GZ GK G9",
    "G8 G7 SA SZ SK S9 S8 S7",
  ];
  await site.rig({ hands: hands.map((hand) => hand.split(" ")), calls: ["solo", "pass", "pass", "pass"] });
  const page = await site.open(t, { settings: { rules: '"basic"' } });
  await page.locator("[data-start]").click();
  await page.locator('[data-call="solo"]').click();
  await page.locator('[data-contract="solo-H"]').click();
  await page.locator("[data-claim]").click();
  await see(page, "[data-result]");
  assert.equal(await page.locator("[data-laid-down] li").count(), 8);
  await see(page, '[data-fair="kept"]');

  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((name) => name.startsWith("fair:"));
    localStorage.setItem(key, localStorage.getItem(key).replace('"HA"', '"S7"'));
  });
  await page.reload();
  await see(page, '[data-fair="broken"]');
});
