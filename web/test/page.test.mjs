import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, sitDown, sockets, startSite } from "./harness.mjs";

const site = await startSite();
after(site.stop);

const deal = {
  hands: [
    "EO GO HU HA HZ H9 G9 S7",
    "HO EU H8 GA GK E9 E8 SK",
    "SO GU H7 EA EZ G8 S9 S8",
    "SU HK EK E7 GZ G7 SA SZ",
  ].map((hand) => hand.split(" ")),
  calls: ["rufspiel", "pass", "pass", "pass"],
};

async function seated(t, options) {
  await site.rig(deal);
  const page = await site.open(t, options);
  await sitDown(page);
  return page;
}

async function assertDealtHand(page) {
  for (const card of deal.hands[0]) await page.locator(`[data-card="${card}"]`).waitFor();
}

const bid = (page) => page.locator('[data-call="rufspiel"]').click();
const declaring = (page) => page.locator("[data-contract]").first().waitFor();
const shown = (page, text) => page.getByText(text).first().waitFor();

for (const [language, lang, start] of [
  ["de-AT", "de", "Karten geben"],
  ["no", "nb", "Del ut kortene"],
  ["fr", "en", "Deal me in"],
]) {
  test(`a browser set to ${language} gets ${lang}`, async (t) => {
    const page = await site.open(t, { language });
    assert.equal(await page.locator("[data-start]").innerText(), start);
    assert.equal(await page.locator("html").getAttribute("lang"), lang);
  });
}

test("a chosen language is remembered, and the first screen and the rules are accessible", async (t) => {
  const page = await site.open(t, { size: "small" });
  await page.getByLabel("Norsk").check();
  await page.reload();
  await shown(page, "Del ut kortene");
  await assertAccessible(page);
  await page.getByRole("link", { name: "Regler" }).click();
  await shown(page, "Hvem vinner");
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await assertAccessible(page);
  await page.goBack();
  await shown(page, "Del ut kortene");
});

test("one tap deals a hand, which a reload and the first screen both resume", async (t) => {
  const page = await seated(t);
  await assertDealtHand(page);
  await bid(page);
  await declaring(page);
  await page.reload();
  await declaring(page);
  await page.goto("/");
  await page.getByRole("link", { name: "Continue playing" }).click();
  await declaring(page);
  await assertDealtHand(page);
});

test("the menu shows the rules and changes settings without losing the deal", async (t) => {
  const page = await seated(t, { size: "small" });
  await page.getByRole("button", { name: "The rules" }).click();
  await shown(page, "Who wins");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByLabel("Fast").check();
  await page.getByLabel("Deutsch").check();
  await assertAccessible(page);
  await page.reload();
  await page.getByRole("button", { name: "Einstellungen" }).click();
  assert(await page.getByLabel("Flott").isChecked());
  await assertDealtHand(page);
});

test("a lost connection is named, and mends itself", async (t) => {
  const page = await seated(t, { expectedErrors: /Failed to load resource/ });
  let cut = true;
  const connected = [];
  await page.routeWebSocket(sockets, (socket) => {
    if (cut) return socket.close();
    connected.push(socket.connectToServer());
  });
  await page.route("/api/**", (route) => (cut ? route.abort() : route.continue()));
  await page.reload();
  await shown(page, "No connection");
  cut = false;
  await bid(page);
  await declaring(page);
  assert.equal(connected.length, 1);
  assert.equal(await page.getByText("No connection").count(), 0);
});

test("a move that could not be saved is named, and sent again", async (t) => {
  const page = await seated(t, { expectedErrors: /503/ });
  let full = true;
  await page.route(/actions$/, (route) => (full ? route.fulfill({ status: 503 }) : route.continue()));
  await bid(page);
  await shown(page, "cannot save");
  full = false;
  await declaring(page);
});

test("an unknown table says so, and is no longer offered", async (t) => {
  const settings = { lastTable: "gone", "token:gone": "secret" };
  const page = await site.open(t, { settings, expectedErrors: /404|WebSocket/ });
  await page.getByRole("link", { name: "Continue playing" }).click();
  await shown(page, "This table does not exist");
  await assertAccessible(page);
  await page.getByRole("link", { name: "To the first screen" }).click();
  await shown(page, "Deal me in");
  await page.goto("/t/theirs");
  await shown(page, "This table does not exist");
});
