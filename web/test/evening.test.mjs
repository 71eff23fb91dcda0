// Two friends and two bots talk, play a last round and settle up.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";
import { rows, sie } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

async function api(route, token, body) {
  const reply = await fetch(`${site.url}/api/${route}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) },
    body: body && JSON.stringify(body),
  });
  assert(reply.ok || reply.status === 409, await reply.clone().text());
  return reply.json();
}

/** Makes both friends' moves until deal number `last` is over. Every deal is a Sie, which needs no card played. */
async function playUntil(table, tokens, last) {
  for (;;) {
    for (const token of tokens) {
      const { seq, seat, deal, state } = await api(`tables/${table}`, token);
      if (state.result && deal === last) return;
      const move =
        (state.result && { next: true }) ??
        (state.calls && { call: state.phase === "auction" ? sie.calls[seat] : "pass" }) ??
        (state.contracts && { contract: sie.contract });
      if (move) await api(`tables/${table}/actions`, token, { seq, ...move });
    }
  }
}

async function openSeat(t, table, token, options) {
  const page = await site.open(t, { ...options, path: `/t/${table}#${token}` });
  await page.locator("[data-phase]").waitFor();
  return page;
}

const number = (text) => Number(text.replace("−", "-"));

test("an evening, from the first word to the settlement", async (t) => {
  for (let deal = 0; deal < 5; deal++) await site.rig(sie);
  const { table, token } = await api("tables", undefined, { name: "Anna", bots: 2, level: "beginner", pace: 0 });
  const tokens = [token, (await api(`tables/${table}/seats`, undefined, { name: "Kari" })).token];
  const anna = await openSeat(t, table, tokens[0], { size: "small" });
  const kari = await openSeat(t, table, tokens[1], { size: "desktop", language: "de" });

  await t.test("a phrase arrives in the reader's language, and markup stays text", async () => {
    await anna.locator("[data-talk]").click();
    await anna.locator('[data-phrase="cheers"]').click();
    await kari.locator("[aria-live] [data-remark]", { hasText: "Anna: Prost!" }).waitFor();

    const markup = '<img src="x"> & <b>bold</b>';
    await kari.locator("[data-talk]").click();
    await kari.getByRole("textbox").fill(markup);
    await kari.keyboard.press("Enter");
    await anna.locator("[aria-live] [data-remark]", { hasText: markup }).waitFor();
    const bubbles = await anna.locator(".talk-bubbles").boundingBox();
    const north = await anna.locator('[data-side="north"] .plate').boundingBox();
    assert(bubbles.y >= north.y + north.height, "the bubbles cover the north name plate");
    await anna.locator("[data-talk]").click();
    await anna.locator("dialog [data-remark]").first().waitFor();
    assert.deepEqual(await rows(anna, "dialog [data-remark]"), ["Anna: Cheers!", `Kari: ${markup}`]);
    await assertAccessible(anna);
    for (const page of [anna, kari]) await page.keyboard.press("Escape");
  });

  await t.test("the host calls the last round, and it counts down", async () => {
    await playUntil(table, tokens, 1);
    await anna.locator("[data-result]").waitFor();
    await anna.locator("[data-menu]").click();
    await anna.locator("[data-call-last-round]").click();
    await kari.getByText("Letzte Runde: noch 4 Spiele").first().waitFor();
    await anna.keyboard.press("Escape");
    await playUntil(table, tokens, 3);
    await anna.getByText("Last round: 2 deals to go").first().waitFor();
  });

  await t.test("the payments clear the totals", async () => {
    await playUntil(table, tokens, 5);
    await anna.locator("[data-standings]").waitFor();
    const { players } = await api(`tables/${table}`, token);
    const open = new Map(players.map(({ name, total }) => [name, total]));
    const standings = (await rows(anna, "[data-standings] tr")).map((row) => row.split(/(?: \(bot\))? /));
    assert.deepEqual(new Map(standings.map(([name, total]) => [name, number(total)])), open);
    for (const payment of await rows(anna, "[data-debts] tbody tr")) {
      const [from, to, amount] = payment.split(/(?: \(bot\))?[ →]+/);
      open.set(from, open.get(from) + number(amount)).set(to, open.get(to) - number(amount));
    }
    assert.deepEqual([...open.values()], [0, 0, 0, 0]);
    await assertAccessible(anna);
  });

  await t.test("the sheet has every deal, and its price on a tap", async () => {
    await anna.locator("[data-settlement] [data-open-sheet]").click();
    await anna.locator("[data-sheet-row] button").first().click();
    assert.equal(await anna.locator("[data-sheet-row]").count(), 5);
    assert.match((await rows(anna, "[data-sheet] [data-price]"))[0], /^Base price 50 .*Sie × 4/);
    await assertAccessible(anna);
  });

  await t.test("a guest starts the next evening", async () => {
    await kari.locator("[data-new-evening]").click();
    await kari.locator("[data-settlement]").waitFor({ state: "detached" });
    assert.equal((await api(`tables/${table}`, token)).evening.number, 2);
  });

  await t.test("a player goes on with real cards in the same season", async () => {
    await anna.goto(`/t/${table}`);
    await anna.locator("[data-menu]").click();
    await anna.locator("[data-open-sheet]").click();
    await anna.getByRole("link", { name: "The season" }).click();
    await anna.locator("[data-real-cards]").click();
    await anna.getByLabel("Player 3", { exact: true }).fill("Cem");
    await anna.getByLabel("Player 4", { exact: true }).fill("Dora");
    await anna.locator("[data-seat]").click();
    await anna.locator("[data-declarer]", { hasText: "Kari" }).click();
    for (const name of ["Solo", "Won", "Save"]) await anna.getByRole("button", { name, exact: true }).click();
    await anna.getByRole("heading", { name: "Evening 2" }).waitFor();
    await anna.getByLabel("Season", { exact: true }).click();
    const [real, online] = await rows(anna, "[data-evening]");
    assert.match(real, /^Evening 2 · [^·]+ 1 deal$/);
    assert.match(online, /^Evening 1 · .+ · online 5 deals$/);
    await anna.locator("[data-evening]").last().click();
    await anna.locator("[data-sheet-row]").nth(4).waitFor();
  });
});
