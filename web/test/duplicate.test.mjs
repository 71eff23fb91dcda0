import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, screenOf, startSite } from "./harness.mjs";
import { allPass, everyContract, playable, valuesOf } from "./table-deals.mjs";

const site = await startSite({ flags: ["-grace", "20s"] });
after(site.stop);

async function api(route, token, body, method = body ? "POST" : "GET") {
  const headers = token ? { Authorization: `Bearer ${token}` } : {};
  return (await site.api(route, { method, headers, body: body && JSON.stringify(body) })).json();
}

const shot = (page, name) => process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

/** Passes and plays the first or the last legal card, until the table's last deal is over. */
async function playRound(page, end) {
  const onward = ".table-result a[href^='/tournament/']";
  const moves = `${playable}, [data-call="pass"], [data-kind], [data-contract], [data-next]:not([aria-disabled="true"])`;
  for (;;) {
    await page.locator(`${moves}, ${onward}`).first().waitFor();
    if (await page.locator(onward).count()) return;
    // What was offered may be gone already, as a forced card is.
    await page.locator(moves).evaluateAll((all, at) => all.at(at)?.click(), end);
    await page.waitForTimeout(50);
  }
}

test("two friends hold a duplicate evening with bots, and compare their deals", async (t) => {
  const anna = await site.open(t, { size: "small", path: "/tournament" });
  await anna.locator("[name=name]").fill("Friday");
  await anna.getByRole("radio", { name: "Duplicate" }).check();
  await anna.locator("[name=deals]").fill("1");
  await anna.locator("[name=entrants]").fill("Ben");
  await assertAccessible(anna);
  await shot(anna, "create");
  await anna.locator("[data-create]").click();
  await anna.getByLabel("Your name").fill("Anna");
  await anna.keyboard.press("Enter");
  await anna.getByText("Entered: Anna. Still missing from your list: 1.").waitFor();
  const id = screenOf(anna).split("/")[2];
  const route = `tournaments/${id}`;
  const token = await anna.evaluate((key) => localStorage.getItem(key), `organiser:${id}`);
  await api(route, token, { online: { duplicate: true, clock: 600, pace: 0, pause: 4 } }, "PUT");

  const ben = await site.open(t, { language: "de", path: `/tournament/${id}`, expectedErrors: /409/ });
  await ben.getByLabel("Dein Name").fill("anna");
  await ben.keyboard.press("Enter");
  await ben.getByText("Unter diesem Namen ist schon jemand angemeldet").waitFor();
  await assertAccessible(ben);
  await shot(ben, "enter");
  await ben.getByRole("button", { name: "Ich bin Ben" }).click();
  await ben.getByText("Du bist dabei").waitFor();
  await anna.getByText("Entered: Ben, Anna.").waitFor();
  await assertAccessible(anna);
  await shot(anna, "desk");
  // Forehand holds the Eichel-Ober, and so must play when all pass.
  await site.rig({ rules: "tournament", hands: everyContract.hands, calls: allPass.calls });
  await anna.locator("[data-draw]").click();

  const hands = [];
  for (const page of [anna, ben]) {
    await page.locator("[data-card]").nth(7).waitFor();
    hands.push(await valuesOf(page, "data-card"));
    assert.equal(await page.locator("[data-ask-hint]").count(), 0);
  }
  assert.deepEqual(hands[0], hands[1]);
  const firstTables = [anna, ben].map(screenOf);
  assert.notEqual(firstTables[0], firstTables[1]);

  await playRound(anna, 0);
  await shot(anna, "last-result");
  await anna.getByRole("link", { name: "ranking" }).click();
  await anna.getByText("Other tables are still playing").waitFor();
  await assertAccessible(anna);
  await shot(anna, "waiting");
  const onlooker = await site.open(t, { path: firstTables[0], expectedErrors: /403/ });
  await onlooker.getByText("This table is closed to onlookers").waitFor();

  // Anna waits on the ranking and Ben at his old table. Both are taken to their new ones.
  await playRound(ben, -1);
  await anna.getByText(/Round 2 begins in \d s/).waitFor();
  await shot(anna, "pause");
  await Promise.all(
    [anna, ben].map(async (page, i) => {
      await page.waitForURL((url) => url.pathname.startsWith("/t/") && url.pathname !== firstTables[i]);
      await page.locator('[data-call="pass"]').waitFor();
      await playRound(page, -i);
      await page.locator(".table-result a[href^='/tournament/']").click();
    }),
  );

  await anna.getByText("Final ranking").waitFor();
  const { ranking } = await api(route);
  const [own, his] = ["Anna", "Ben"].map((name) => ranking.find((line) => line.name === name));
  assert.equal(own.points + his.points, 0);
  assert.equal(await anna.locator("[data-ranking] tbody tr").count(), 2);
  await anna.getByRole("radio", { name: "Tables" }).check();
  assert.equal(await anna.locator("[data-table] [data-bot]").count(), 6);
  await shot(ben, "final");

  await anna.getByRole("radio", { name: "Deals" }).check();
  await anna.getByRole("radio", { name: "Round 1" }).check();
  await anna.locator("[data-compared] summary").click();
  assert.deepEqual(await valuesOf(anna, "data-lead"), [`${own.rounds[0].points}`]);
  assert.equal(await anna.locator(".compared-hand img").count(), 8);
  await assertAccessible(anna);
  await anna.locator("[data-attempt]").last().scrollIntoViewIfNeeded();
  await shot(anna, "compared");
  const kept = anna.waitForRequest(/api\/reviews$/);
  await anna.locator("[data-attempt]", { hasText: "Ben" }).click();
  const { game } = (await kept).postDataJSON();
  assert.equal(game.names[0], "Ben");
  assert.deepEqual([...game.hands[0]].sort(), [...hands[0]].sort());
  await anna.waitForURL(/\/review\//);
});

test("a last deal that is thrown in ends the round too", async (t) => {
  const settings = { rules: "basic", rounds: 1, deals: 1, online: { pace: 0 } };
  const { tournament, token } = await api("tournaments", "", settings);
  const page = await site.open(t, { size: "desktop", language: "nb", path: `/tournament/${tournament}` });
  await page.getByLabel("Navnet ditt").fill("Kari");
  await page.keyboard.press("Enter");
  await page.getByText("Du er påmeldt").waitFor();
  await shot(page, "entered");
  await site.rig(allPass);
  await api(`tournaments/${tournament}/rounds`, token, {});
  await page.locator('[data-call="pass"]').click();
  await page.locator('[data-result="thrown-in"]').waitFor();
  await assertAccessible(page);
  await shot(page, "thrown-in");
  await page.getByRole("link", { name: "Til resultatlisten" }).click();
  await page.getByText("Sluttresultat").waitFor();
  await page.goto("/");
  await page.locator(`a[href="/tournament/${tournament}"]`).waitFor();
});
