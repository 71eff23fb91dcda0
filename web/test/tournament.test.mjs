// A club holds a tournament with real cards: the organiser at a laptop, the players with paper and phones.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, test } from "node:test";
import { assertAccessible, inWorker, needsServer, screenOf, startSite } from "./harness.mjs";
import { closed, reads, sheetsAt, tap } from "./sheet-steps.mjs";
import { rows } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const { api } = sheetsAt(site);

/** Phones cannot reach loopback, so only a page under another name prints QR codes. */
const onLan = (path) => site.url.replace(/\/\/[^:]+/, "//lan.test") + path;

const refusals = /40[39]|422/;

/** Types each word, and Enter after it. */
async function key(page, ...words) {
  await page.keyboard.type(words.map((word) => `${word}\n`).join(""));
}

const show = (page, name) => page.getByRole("radio", { name, exact: true }).click();

/** A follower asks at once when his page comes back into sight. */
const glance = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

async function printedPages(page) {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return pdf.toString("latin1").match(/\/Type \/Page\b/g).length;
}

/** Opens a tournament of so many and draws its first round. */
async function drawn(entrants, settings = {}) {
  const players = Array.from({ length: entrants }, (_, index) => `Player ${index + 1}`);
  const { tournament, token } = await api("tournaments", undefined, { rules: "tournament", players, ...settings });
  await api(`tournaments/${tournament}/rounds`, token, {});
  return { route: `tournaments/${tournament}`, screen: `/tournament/${tournament}`, token };
}

test("a small tournament, from the list to the final ranking", needsServer, async (t) => {
  const desk = await site.open(t, { size: "desktop", path: onLan("/sheet"), expectedErrors: refusals });
  const names = [
    "Anna Huber",
    "Ben Maier",
    "Cem Aydin",
    "Dora Müller",
    "Eva Lang",
    "Finn Berg",
    "Gitte Holm",
    "<b>Hans",
  ];
  let id;
  const view = () => api(`tournaments/${id}`);
  const tablesOf = async (round) => (await view()).drawn[round - 1].tables;

  async function deal(name, deed) {
    await show(desk, "Entrants");
    await desk.locator("[name=search]").fill(name);
    await desk.keyboard.press("Enter");
    await show(desk, deed);
  }

  await t.test("the organiser pastes his list, and sees what was read", async () => {
    await desk.getByRole("link", { name: "Hold a tournament" }).click();
    await desk.getByLabel("Name of the tournament").fill("Autumn Cup");
    await desk.getByLabel("Deals a round").fill("4");
    await desk
      .locator("[name=entrants]")
      .fill(["Name\tClub", ...names.map((name) => `${name}\tTSV`), "", "Eva Lang\tTSV"].join("\r\n"));
    await reads(desk, "[data-read]", /^9 entrants read Listed more than once: Eva Lang\./);
    await reads(desk, "[data-skipped]", /^Line 1: Name/);
    await desk.locator("[data-read] input").last().uncheck();
    await assertAccessible(desk);
    await tap(desk, "Open the tournament");
    await reads(desk, ".page-lead", /^8 entrants · not drawn yet$/);
    id = screenOf(desk).split("/")[2];
  });

  await t.test("he draws, and seats a latecomer", async () => {
    await tap(desk, "Draw round 1");
    await reads(desk, ".page-lead", /^Round 1 of 2 · 0 of 2 tables finished$/);
    await show(desk, "Entrants");
    await tap(desk, "Add entrants");
    await desk.locator("[name=entrants]").fill("Ida Spät");
    await desk.locator("[name=at]").selectOption("2");
    await tap(desk, "Add");
    await closed(desk);
    await show(desk, "Tables");
    await reads(desk, "[data-table='2']", /^Table 2 5 deals .* Ida Spät$/);
  });

  let penLink;
  let publicLink;
  await t.test("the seating and a sheet for each table are printed", async () => {
    await desk.getByRole("link", { name: "Print the seating" }).click();
    await reads(desk, ".paper-names li:last-child", /^Ida Spät Table 2 seat 5$/);
    publicLink = await desk.locator("[data-code]").first().getAttribute("href");
    assert.equal(await printedPages(desk), 2);
    await desk.goBack();
    await desk.getByRole("link", { name: "Print the table sheets" }).click();
    await reads(desk, ".paper-sheet[data-table='2'] tbody", /^1 ● — 2 ● — 3 ● — 4 ● — 5 ● —$/);
    penLink = await desk.locator("[data-table='1'] [data-code]").getAttribute("href");
    assert.equal(await printedPages(desk), 2);
    await assertAccessible(desk);
    await desk.goBack();
  });

  await t.test("table 1 keeps score on a phone", async (t) => {
    const phone = await site.open(t, { size: "small", path: penLink });
    const [first] = (await tablesOf(1))[0].players;
    for (const left of ["4 deals", "3 deals", "2 deals", "1 deal"]) {
      await reads(phone, "[data-tournament]", new RegExp(`^Autumn Cup Round 1 ${left} left$`));
      await tap(phone, first, "Solo", "Won", "Save");
      await closed(phone);
    }
    await reads(phone, "[data-done]", /All deals are played/);
    assert.equal(await phone.locator("[data-declarer]").count(), 0);
    await assertAccessible(phone);
    await reads(desk, "[data-table='1']", /^Table 1 finished/);
  });

  await t.test("table 2 is typed from paper by keyboard, and a lost minus is caught", async () => {
    const { players } = (await tablesOf(1))[1];
    await desk.getByLabel("Table no.").focus();
    await key(desk, 3);
    await reads(desk, "[data-refusal]", /numbered 1 to 2/);
    await key(desk, 2, 5, 3, -1, -1, 0);
    await reads(desk, "[data-refusal]", new RegExp(`these give \\+6\\. Should ${players[1]} have −3\\?`));
    await assertAccessible(desk);
    await key(desk, "", "", "3-", "", "", "");
    await reads(desk, "[data-saved]", /^Table 2 saved: \+5 \/ −3 \/ −1 \/ −1 \/ 0\.$/);
    assert.equal(await desk.evaluate(() => document.activeElement.name), "table");
  });

  await t.test("one drops out, one is replaced, and one is fined", async () => {
    await deal("finn", "Drop out");
    await tap(desk, "Drops out");
    await closed(desk);
    await deal("gitte", "Substitute");
    await desk.locator("dialog [name=name]").fill("Jonas Neu");
    await tap(desk, "Put the substitute in");
    await reads(desk, "[role=status].choice-note", /Nobody of that name/);
    await deal("mueller", "Penalty");
    await desk.locator("[name=points]").fill("10");
    await desk.locator("[name=reason]").fill("Revoke");
    await assertAccessible(desk);
    await tap(desk, "Save");
    await reads(desk, "[data-entrant]", /Dora Müller .* Penalty −10$/);
    await show(desk, "Tables");
    await tap(desk, "Draw round 2");
    await reads(desk, ".page-lead", /^Round 2 of 2/);
    const seated = (await rows(desk, ".drawn-tables ol li")).sort();
    const kept = names.filter((name) => !/Finn|Gitte/.test(name));
    assert.deepEqual(seated, [...kept, "Ida Spät", "Jonas Neu"].sort());
  });

  const phone = await site.open(t, { size: "small", language: "de", path: publicLink });
  await t.test("a player finds her table and her place, also after a reload", async () => {
    await phone.locator("[name=search]").fill("dora");
    await phone.locator("[data-found] button").click();
    await phone.reload();
    const { place, rounds } = (await view()).ranking.find(({ name }) => name === "Dora Müller");
    await reads(phone, "[data-own]", new RegExp(`Tisch ${rounds[1].table} Runde 2 .* Rang ${place} .* Strafe: −10$`));
    await reads(phone, "[data-tie-rule]", /^Bei Punktgleichheit/);
    await assertAccessible(phone);
  });

  await t.test("a helper types round 2 on a second device, without waiting between tables", async (t) => {
    await show(desk, "Settings");
    await tap(desk, "Link for a second device");
    const link = await desk.locator("[data-link]").inputValue();
    await desk.keyboard.press("Escape");
    const helper = await site.open(t, { size: "desktop", language: "nb", path: link });
    await helper.locator("[name=table]").focus();
    assert.equal(new URL(helper.url()).hash, "");
    await key(helper, 1, 2, -2, 4, -4, 2, 3, 1, -1, -3);
    await reads(helper, ".page-lead", /^Sluttresultat$/);
  });

  await t.test("round 1 is corrected after that", async () => {
    await show(desk, "Tables");
    await show(desk, "Round 1");
    await desk.getByLabel("Table no.").focus();
    await key(desk, 2, 7, -5, "", "", "");
    await reads(desk, "[data-saved]", /^Table 2 saved: \+7 \/ −5 .* Before: \+5 \/ −3/);
  });

  await t.test("the final ranking is the sum of it all: on a phone, on paper and in a file", async () => {
    const points = new Map([[4, -10]]);
    const [first, second] = [await tablesOf(1), await tablesOf(2)];
    const lost = first[0].points[1];
    assert(lost < 0);
    const results = [
      [first[0], [-3 * lost, lost, lost, lost]],
      [first[1], [7, -5, -1, -1, 0]],
      [second[0], [2, -2, 4, -4]],
      [second[1], [3, 1, -1, -3]],
    ];
    for (const [{ entrants }, totals] of results)
      for (const [seat, number] of entrants.entries()) points.set(number, (points.get(number) ?? 0) + totals[seat]);
    const { ranking } = await view();
    const expected = ranking.map(({ number }) => points.get(number));
    const shown = async (page) =>
      (await rows(page, "[data-ranking] td:last-child")).map((text) => Number(text.replace("−", "-")));

    await glance(phone);
    await reads(phone, ".page-lead", /^Endstand$/);
    assert.deepEqual(await shown(phone), expected);
    await show(desk, "Ranking");
    const [download] = await Promise.all([desk.waitForEvent("download"), desk.getByText("CSV").click()]);
    assert.match(
      await readFile(await download.path(), "utf8"),
      new RegExp(`\\n1,${ranking[0].number},${ranking[0].name},`),
    );
    await desk.getByRole("link", { name: "Print the ranking" }).click();
    await reads(desk, ".paper tbody tr:last-child", /^9 Finn Berg TSV · dropped out/);
    assert.deepEqual(await shown(desk), expected);
    assert.equal(await printedPages(desk), 1);
    await desk.goBack();
    await desk.getByRole("link", { name: "Print the ranking" }).waitFor();
  });

  await t.test("the tournament is among his rounds, until he deletes it", async () => {
    await desk.goto(onLan("/"));
    await desk.getByRole("link", { name: /^Autumn Cup/ }).click();
    await show(desk, "Settings");
    await tap(desk, "Delete the tournament");
    await desk.getByRole("checkbox").check();
    await phone.close();
    await tap(desk, "Delete it for everyone");
    await desk.getByRole("link", { name: "Hold a tournament" }).waitFor();
    assert.equal((await site.api(`tournaments/${id}`)).status, 404);
  });
});

test("totals that meet another organiser's, or the phone's, are not saved without a word", needsServer, async (t) => {
  const { route, screen, token } = await drawn(8, { deals: 4 });
  const desk = await site.open(t, { size: "desktop", path: `${screen}/desk#${token}`, expectedErrors: refusals });
  await desk.getByLabel("Table no.").focus();
  await key(desk, 1, 2, -2, 2);
  await api(`${route}/rounds/1/tables/1/totals`, token, { points: [1, 1, -1, -1] }, "PUT");
  await key(desk, -2);
  await reads(desk, ".totals-form", /in already, with \+1 \/ \+1 \/ −1 \/ −1\. .* changed on another device/);
  await key(desk, "", "", "", "", "");
  await reads(desk, "[data-saved]", /^Table 1 saved: \+2 .* Before: \+1/);

  const { sheet, token: pen, players } = (await api(`${route}/rounds/1/pens`, token, {})).tables[1];
  await api(`sheets/${sheet}/rows`, pen, { kind: "solo", declarers: [players[0]], won: true });
  await key(desk, 2, 1, 1, -1, -1);
  await reads(desk, "[data-refusal]", /phone has other totals/);
  await tap(desk, "The paper counts");
  await reads(desk, ".page-lead", /2 of 2 tables finished/);
});

test("half-typed totals outlast a reload, and the table's phone learns what was saved", needsServer, async (t) => {
  const { route, screen, token } = await drawn(8, { deals: 4 });
  const desk = await site.open(t, { size: "desktop", path: `${screen}/desk#${token}` });
  await desk.getByLabel("Table no.").focus();
  await key(desk, 1, 2, -2);
  await desk.reload();
  await reads(desk, ".totals-form", /Not saved: table 1\./);
  await desk.getByLabel("Table no.").focus();
  await key(desk, 1, "", "", 4, -4);
  await reads(desk, "[data-saved]", /^Table 1 saved: \+2 \/ −2 \/ \+4 \/ −4/);
  await desk.reload();
  await reads(desk, "[data-awaited]", /2$/);
  assert.equal(await desk.getByText("Not saved").count(), 0);

  const { sheet, token: pen, players } = (await api(`${route}/rounds/1/pens`, token, {})).tables[0];
  const phone = await site.open(t, { size: "small", path: `/sheet/${sheet}#${pen}` });
  await reads(phone, "[data-counted]", new RegExp(`from paper, and they count: ${players[0]} \\+2 `));
  await reads(phone, "[data-next]", new RegExp(`^${players[0]} deals`));
});

test("friends find the way to a tournament", needsServer, async (t) => {
  const page = await site.open(t, { size: "small" });
  await page.locator("[data-friends]").click();
  await page.getByRole("link", { name: /Hold a tournament/ }).click();
  await reads(page, "h1", /^New tournament$/);
});

test("a typist who does not look up loses nothing to a refusal", needsServer, async (t) => {
  const { route, screen, token } = await drawn(8, { deals: 4, scoring: "plus" });
  const desk = await site.open(t, { size: "desktop", path: `${screen}/desk#${token}`, expectedErrors: refusals });
  await desk.getByLabel("Table no.").focus();
  await key(desk, 1, 4000, 2, 2, 2);
  await desk.locator("[data-refusal]").waitFor();
  await key(desk, 2, 3, 3, 2, 2);
  await reads(desk, ".totals-form", /Not saved: table 1\..* Table 2 saved: 3 \/ 3 \/ 2 \/ 2/);
  await key(desk, 1, 4, "", "", "");
  await reads(desk, "[data-saved]", /^Table 1 saved/);
  assert.deepEqual((await api(route)).drawn[0].tables[0].points, [4, 2, 2, 2]);
});

test("the organiser takes back a draw, totals and a penalty, and opens a table's sheet", needsServer, async (t) => {
  const { route, screen, token } = await drawn(4, { deals: 4, scoring: "plus" });
  const table = async () => (await api(`${route}/desk`, token)).drawn[0].tables[0];
  const before = await table();
  await api(`${route}/penalties`, token, { entrant: 1, points: 5, reason: "Late" });
  const desk = await site.open(t, { size: "desktop", path: `${screen}/desk#${token}` });
  await tap(desk, "Draw again");
  await desk.locator("[data-confirm]").click();
  await closed(desk);
  assert.notEqual((await table()).sheet, before.sheet);

  await show(desk, "Entrants");
  await desk.locator("[data-entrant]").first().click();
  await show(desk, "Penalty");
  await tap(desk, "Take back");
  await desk.locator("[data-penalty]").waitFor({ state: "detached" });
  await desk.keyboard.press("Escape");
  await show(desk, "Settings");
  await desk.getByLabel("Name of the tournament").fill("Cup");
  await desk.locator("[name=rounds]").fill("1");
  await tap(desk, "Save");
  await reads(desk, ".page-lead", /^Round 1 of 1/);

  await show(desk, "Tables");
  await desk.getByLabel("Table no.").focus();
  await key(desk, 1, 2, 2, 2, 2);
  await reads(desk, ".page-lead", /^Final ranking$/);
  await key(desk, 1);
  await desk.getByText("More", { exact: true }).click();
  await tap(desk, "Remove the typed totals");
  await reads(desk, ".page-lead", /0 of 1 tables finished$/);
  await tap(desk, "Table 1");
  await desk.getByText("More", { exact: true }).click();
  await tap(desk, "Open the table’s score sheet");
  const [first, second] = (await table()).players;
  await tap(desk, first, "Solo", "Won", "Save");
  await reads(desk, "[data-counted]", new RegExp(`^In the tournament: ${first} 2 ${second} 0`));
});

test("a list is read from a file as a spreadsheet saves it", needsServer, async (t) => {
  const page = await site.open(t, { size: "small", path: "/tournament" });
  const buffer = Buffer.from("Nr;Nachname;Vorname\r\n7;Müller;Jörg\r\n", "latin1");
  await page.locator("[data-list-file]").setInputFiles({ name: "list.csv", mimeType: "text/csv", buffer });
  await reads(page, "[data-read] li", /^7 Jörg Müller$/);
});

test("42 entrants get a page for each table, also for 60 deals, and the projector pages on", needsServer, async (t) => {
  const { screen, token } = await drawn(42, { deals: 60 });
  const page = await site.open(t, { size: "desktop", path: `${screen}/desk#${token}` });
  await page.getByRole("link", { name: "Print the table sheets" }).click();
  await page.locator("[data-loopback]").waitFor();
  assert.equal(await page.locator("[data-code]").count(), 0);
  assert.equal(await printedPages(page), 10);

  await page.clock.install();
  await page.goto(`${screen}/projector`);
  await reads(page, ".projected li", /^Player 1 Table \d+$/);
  await assertAccessible(page);
  await page.clock.runFor(10_000);
  await reads(page, ".projected li", /^Player 25 Table \d+$/);
  await page.keyboard.press("ArrowRight");
  await reads(page, "[data-page]", /^1 \/ 2$/);
});

test("a player who opens the desk is told whose it is", needsServer, async (t) => {
  const { screen } = await drawn(4);
  const page = await site.open(t, { path: `${screen}/desk`, expectedErrors: /40[13]/ });
  await reads(page, "h1", /^This is for the organiser$/);
});

test("a site without a server says where tournaments come from", { skip: !inWorker && "has a server" }, async (t) => {
  const page = await site.open(t, { path: "/sheet" });
  await page.getByRole("link", { name: "Hold a tournament" }).click();
  await reads(page, "[data-no-server]", /needs a server/);
});
