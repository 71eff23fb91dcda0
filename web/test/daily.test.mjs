import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";
import { valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

async function api(route, token, body) {
  const request = { headers: { Authorization: `Bearer ${token}` } };
  if (body) Object.assign(request, { method: "POST", body: JSON.stringify(body) });
  return (await fetch(`${site.url}/api/${route}`, request)).json();
}

/** Passes and plays the first legal card, past the page, until the given deal is over. */
async function playUntil(lastDeal, { table, token }) {
  for (;;) {
    const { seq, deal, state } = await api(`tables/${table}`, token);
    if (state.result && deal === lastDeal) return;
    const action = state.result
      ? { next: true }
      : state.cards
        ? { card: state.cards[0] }
        : state.calls && { call: "pass" };
    if (action) await api(`tables/${table}/actions`, token, { seq, ...action });
  }
}

const attemptOf = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("daily")));

test("four deals are played once, and then stand beside the expert's and another player's", async (t) => {
  const rival = await api("daily", "", { name: "<b>Bert</b>" });
  await playUntil(4, rival);
  await api(`tables/${rival.table}/standings`, rival.token, {});

  const page = await site.open(t, { size: "small", path: "/daily" });
  await page.getByLabel("Your name").fill("Anna");
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await page.locator('[data-call="pass"]').waitFor();
  assert.equal(await page.locator("[data-ask-hint]").count(), 0);
  const attempt = await attemptOf(page);
  assert.equal(await page.evaluate(() => localStorage.getItem("lastTable")), null);

  await page.goto("/daily");
  await playUntil(1, attempt);
  await page.getByRole("link", { name: "Play on" }).click();
  await page.locator("[data-expert]").waitFor();
  await page.locator("[data-next]").click();
  await page.locator('[data-deal="2"]').waitFor();
  await playUntil(4, attempt);
  await page.reload();
  await page.getByRole("link", { name: "Day’s results" }).click();

  await page.getByText("Your place: 1 of 2").waitFor();
  const { own, expert } = await api(`tables/${attempt.table}/standings`, attempt.token, {});
  const sums = [own, expert].map((deals) => String(deals.reduce((sum, { payout }) => sum + payout, 0)));
  assert.deepEqual(await valuesOf(page, "data-sum"), sums);
  assert.deepEqual(await page.locator("[data-ranking] tbody th").allInnerTexts(), ["<b>Bert</b>", "Anna"]);
  assert.equal(await page.getByLabel("Your name").count(), 0);
  await page.getByText("Your streak: 1 day").waitFor();
  await assertAccessible(page);

  const kept = page.waitForRequest(/api\/reviews$/);
  await page.locator("[data-watch-expert]").nth(1).click();
  const { game } = (await kept).postDataJSON();
  assert.deepEqual(game.plays, expert[1].game.plays);
  assert.equal(game.names[3], "Expert");
  assert(await page.getByRole("radio", { name: "Expert" }).isChecked());
  assert.equal(await page.locator("[data-claim-seat]").count(), 0);
});

test("a new day brings a new go", async (t) => {
  const old = { ...(await api("daily", "", { name: "Anna" })), date: "2020-02-29" };
  const page = await site.open(t, { path: "/daily", settings: { name: "Anna", daily: JSON.stringify(old) } });
  await page.getByRole("heading", { name: "February 29" }).waitFor();
  await page.getByRole("button", { name: "Play today’s deals" }).click();
  await page.locator("[data-phase]").waitFor();
  assert.notEqual((await attemptOf(page)).table, old.table);
});

test("a go that the server has lost may be begun again", async (t) => {
  const daily = JSON.stringify({ table: "gone", token: "secret", date: "2999-01-01" });
  const page = await site.open(t, { path: "/daily", settings: { daily }, expectedErrors: /404/ });
  await page.getByRole("button", { name: "Play today’s deals" }).waitFor();
});

test("each preset has one go, by the server's date and not the device's", async (t) => {
  const page = await site.open(t, { path: "/daily", settings: { name: "Anna" } });
  await page.getByRole("radio", { name: "Classic" }).check();
  await page.getByRole("button", { name: "Play today’s deals" }).click();
  await page.locator("[data-phase]").waitFor();
  const { table, token } = await page.evaluate(() => JSON.parse(localStorage.getItem("daily:classic")));
  assert.equal((await api(`tables/${table}`, token)).game.rules, "classic");

  await page.clock.setFixedTime(Date.now() + 3 * 24 * 3600_000);
  await page.goto("/daily");
  await page.getByRole("link", { name: "Play on" }).waitFor();
  assert.equal(await page.getByLabel("Your name").count(), 0);
  await page.getByRole("radio", { name: "Basic game" }).check();
  await page.getByLabel("Your name").waitFor();
  await page.getByRole("radio", { name: "Classic" }).check();

  await site.skip("24h");
  await page.reload();
  await page.getByLabel("Your name").waitFor();
});
