// A 500 is a permanent fault: the page says so, and does not ask again.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { sitDown, sockets, startSite } from "./harness.mjs";

const site = await startSite();
after(site.stop);

const words = /trying again will not help/;
const open = (t, options) => site.open(t, { expectedErrors: /500/, ...options });

/** From now on these addresses fail. Returns the list that their requests are put in. */
async function breakDown(page, addresses) {
  const asked = [];
  await page.clock.install();
  await page.route(addresses, (route) => {
    asked.push(route.request().url());
    return route.fulfill({ status: 500, json: { error: { code: "internal", message: "a fault" } } });
  });
  return asked;
}

async function assertGivesUp(page, asked, said = words) {
  await page.getByText(said).first().waitFor();
  const before = asked.length;
  assert(before > 0);
  await page.clock.runFor(20_000);
  await setTimeout(300);
  assert.equal(asked.length, before, asked.join());
  assert.equal(await page.getByRole("button", { name: "Try again" }).count(), 0);
}

async function openSheet(page) {
  const reply = await page.request.post("/api/sheets", { data: { players: ["Anna", "Ben", "Cem", "Dora"] } });
  return reply.json();
}

for (const [language, said] of Object.entries({ en: words, de: /Versuch hilft da nicht/, nb: /hjelper ikke/ })) {
  test(`the rules are not asked for again (${language})`, async (t) => {
    const page = await open(t, { language });
    const asked = await breakDown(page, /api\/rules/);
    await page.reload();
    await assertGivesUp(page, asked, said);
  });
}

test("a table that cannot be opened is given up", async (t) => {
  const page = await open(t);
  await sitDown(page);
  const asked = await breakDown(page, /api\/tables\//);
  await page.routeWebSocket(sockets, (socket) => {
    asked.push(socket.url());
    socket.close();
  });
  await page.reload();
  await assertGivesUp(page, asked);
});

test("a move is not sent again", async (t) => {
  const page = await open(t, { settings: { rules: '"wirtshaus"' } });
  await sitDown(page);
  const asked = await breakDown(page, /actions$/);
  await page.locator("[data-call]").first().click();
  await assertGivesUp(page, asked);
});

test("a sheet stands, and is no longer polled", async (t) => {
  const page = await open(t);
  const { sheet } = await openSheet(page);
  const asked = await breakDown(page, /version$/);
  await page.goto(`/sheet/${sheet}`);
  await assertGivesUp(page, asked);
  assert(await page.getByText("Dora").first().isVisible());
});

test("a row is not priced again", async (t) => {
  const page = await open(t);
  const { sheet, token } = await openSheet(page);
  await page.goto(`/sheet/${sheet}#${token}`);
  await page.locator("[data-declarer]").first().click();
  const asked = await breakDown(page, /preview/);
  for (const name of ["Solo", "Won"]) await page.getByRole("dialog").getByText(name, { exact: true }).click();
  await assertGivesUp(page, asked);
});
