// The people of a round, and its one sheet for online deals and real cards.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";
import { closed, four, reads, sheetsAt, solo, tap, totals } from "./sheet-steps.mjs";
import { rows, sie } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);
const { api, keep } = sheetsAt(site);

/** Opens a table, at which bots join the people, and plays a Sie, which needs no card played. */
async function playOnline([host, ...guests], round) {
  await site.rig(sie);
  const setup = { name: host, bots: 3 - guests.length, level: "beginner", pace: 0, sheet: round?.sheet };
  const { table, token } = await api("tables", round?.token, setup);
  const tokens = [token];
  for (const name of guests) tokens.push((await api(`tables/${table}/seats`, undefined, { name })).token);
  for (;;) {
    for (const token of tokens) {
      const { seq, seat, state } = await api(`tables/${table}`, token);
      if (state.result) return { table, tokens };
      const call = state.calls && { call: state.phase === "auction" ? sie.calls[seat] : "pass" };
      const move = call ?? (state.contracts && { contract: sie.contract });
      if (move) await api(`tables/${table}/actions`, token, { seq, ...move });
    }
  }
}

const people = async (sheet) => {
  const { names, bots } = await api(`sheets/${sheet}`);
  return names.filter((name) => !bots.includes(name));
};

test("a round plays with real cards and online in one evening", async (t) => {
  const { page, sheet, token } = await keep(t, { entered: [solo] });
  await playOnline(["Anna", "Benny"], { sheet, token });

  await t.test("a row after an online deal is in view, and numbered in turn", async () => {
    await page.locator("[data-sheet-row]").nth(1).waitFor();
    await tap(page, "Cem", "Wenz", "Won", "Save");
    await page.locator("[data-sheet-row]").nth(2).waitFor();
    const [first, online, last] = await rows(page, "[data-sheet-row] th");
    assert.deepEqual([first, last], ["1 Solo Anna 50", "3 Wenz Cem 50"]);
    assert.match(online, /^2 Sie .* online \d+$/);
    assert.equal((await rows(page, ".deals thead th")).filter((name) => name.endsWith("(bot)")).length, 2);
    await assertAccessible(page);
  });

  await t.test("a new name holds for both kinds of row", async () => {
    const before = (await api(`sheets/${sheet}`)).totals.Anna;
    await tap(page, "Menu", "Correct a name", "Anna");
    await page.getByLabel("New name").fill("Anni");
    await page.locator("[data-confirm]").click();
    await closed(page);
    assert.deepEqual(await people(sheet), ["Anni", "Ben", "Cem", "Dora", "Benny"]);
    assert.equal((await api(`sheets/${sheet}`)).totals.Anni, before);
  });

  await t.test("a name that is taken offers a merge, which undo takes back", async () => {
    const before = (await api(`sheets/${sheet}`)).totals;
    await tap(page, "Menu", "Correct a name", "Benny");
    await page.getByLabel("New name").fill("ben");
    await reads(page, "[data-merging]", /Undo takes it back/);
    await assertAccessible(page);
    await tap(page, "Merge the columns");
    await closed(page);
    assert.equal((await api(`sheets/${sheet}`)).totals.Ben, before.Ben + before.Benny);
    await tap(page, "Undo");
    await reads(page, "dialog .sheet-stack", /^Split the merged columns again\? Ben/);
    await tap(page, "Undo");
    await closed(page);
    assert.deepEqual((await api(`sheets/${sheet}`)).totals, before);
  });

  await t.test("bots are marked in the season", async () => {
    await page.getByLabel("Season", { exact: true }).click();
    for (const list of ["[data-standings] th", "[data-record] summary"])
      assert.equal((await rows(page, list)).filter((name) => name.endsWith("(bot)")).length, 2, list);
    await reads(page, "[data-debts]", /\(bot\)/);
  });

  await t.test("a week later the row is in view, though he had turned back", async () => {
    await site.skip("168h");
    await api(`sheets/${sheet}/rows`, token, { ...solo, declarers: ["Cem"] });
    await page.getByLabel("Deals", { exact: true }).click();
    await reads(page, ".sheet-turning h2", /^Evening 2/);
    await tap(page, "Previous evening", "Dora", "Solo", "Won", "Save");
    await reads(page, "[data-sheet-row]:last-of-type th", /^2 Solo Dora/);
  });
});

test("typing over a name asks whether it is the same person", async (t) => {
  const { page, sheet } = await keep(t, { entered: [solo], expectedErrors: /422/ });
  await tap(page, "Menu", "Players and rules");
  await page.getByLabel("Player 1", { exact: true }).fill("Anni");
  await page.getByLabel("Player 4", { exact: true }).fill("Eva");
  await page.getByRole("group", { name: "Who is Eva?" }).getByLabel("Someone new").click();
  await assertAccessible(page);
  await tap(page, "Apply from the next deal");
  await closed(page);
  assert.deepEqual((await api(`sheets/${sheet}`)).totals, { Anni: 150, Ben: -50, Cem: -50, Dora: -50, Eva: 0 });

  await tap(page, "Menu", "Correct a name", "Ben", "One person has two columns …");
  await page.getByRole("group", { name: "Is the same person as" }).getByRole("button", { name: "Cem" }).click();
  await tap(page, "Merge the columns");
  await reads(page, "[data-refusal]", /they are two people/);
});

test("in an online round the pen goes to one who sits, not to a freed guest", async (t) => {
  const { table, tokens } = await playOnline(["Anna", "Kari"]);
  const { players } = await api(`tables/${table}`, tokens[1]);
  await api(`tables/${table}/actions`, tokens[0], { free: players.find(({ name }) => name === "Kari").chair });
  const [anna, kari] = await Promise.all(
    tokens.map((token) => site.open(t, { settings: { [`token:${table}`]: token }, path: `/sheet/${table}` })),
  );
  await tap(kari, "Menu");
  await kari.getByRole("link", { name: "Download as CSV" }).waitFor();
  assert.equal(await kari.locator("[data-take-pen], [data-real-cards]").count(), 0);
  const refused = await kari.request.post("/api/sheets", {
    headers: { Authorization: `Bearer ${tokens[1]}` },
    data: { table, players: four },
  });
  assert.equal(refused.status(), 403);

  await tap(anna, "Menu", "Take the pen", "Correct a name", "Kari");
  await anna.getByLabel("New name").fill("Karin");
  await anna.locator("[data-confirm]").click();
  await closed(anna);
  assert.deepEqual(await people(table), ["Anna", "Karin"]);
  await tap(anna, "Keep score with real cards");
  const offered = await anna.locator("[list]").evaluateAll((all) => all.map(({ value }) => value));
  assert.deepEqual(offered, ["Anna", "Karin", "", ""]);
});

test("a follower takes his column, and sees the round go when it is deleted", async (t) => {
  const { page, sheet } = await keep(t, { entered: [solo], expectedErrors: /404/ });
  const ben = await site.open(t, { path: `/sheet/${sheet}`, expectedErrors: /404/ });
  await tap(ben, "Menu", "My column", "Ben", "I am Ben");
  await reads(ben, ".deals th.own", /^Ben your column$/);
  await ben.evaluate(() => localStorage.clear());
  await ben.goto("/sheet");
  await reads(ben, ".shelf a", /you are Ben$/);
  await ben.locator(".shelf a").click();
  await totals(ben, "+150 −50 −50 −50");

  await tap(page, "Menu", "Delete the round");
  await page.getByRole("link", { name: "Download the CSV first" }).waitFor();
  assert(await page.locator("[data-confirm]").isDisabled());
  await page.getByLabel("cannot be undone").check();
  await assertAccessible(page);
  await tap(page, "Delete it for everyone");
  await page.getByRole("button", { name: "Start the sheet" }).waitFor();
  assert.equal(await page.locator(".shelf a").count(), 0);
  await reads(ben, "h1", /has been deleted/);
});
