import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, needsServer, nextReply, sitDown, sizes, startSite } from "./harness.mjs";
import { call, calledSau, everyContract, play, playable, valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

async function seated(t, deal, options) {
  await site.rig(deal);
  const page = await site.open(t, options);
  await sitDown(page);
  return page;
}

async function askHint(page) {
  const reply = nextReply(page, /hint$/);
  await page.locator("[data-ask-hint]").click();
  await page.locator("[data-hint]").waitFor();
  return reply;
}

test("a hint gives a reason for a bid and for a card, and lifts the card", async (t) => {
  const page = await seated(t, calledSau, { size: "small", language: "nb" });
  const bid = await askHint(page);
  await page.getByText(bid.reason.text.nb).waitFor();
  await call(page, "pass");
  await page.locator(playable).first().waitFor();
  assert.equal(await page.locator("[data-hint]").count(), 0);

  const { card, reason } = await askHint(page);
  await page.getByText(reason.text.nb).waitFor();
  await page.locator(`${playable}[data-marked][data-card="${card}"]`).waitFor();
  await assertAccessible(page);
  for (const size of Object.values(sizes)) {
    await page.setViewportSize(size);
    const { y, height } = await page.locator(".hint").boundingBox();
    const plate = await page.locator('[data-side="east"] .plate').boundingBox();
    const { y: hand } = await page.locator(".hand").boundingBox();
    assert(y + height <= hand, `the hint covers the hand at a width of ${size.width}`);
    assert(y >= plate.y + plate.height, `the hint covers a name plate at a width of ${size.width}`);
  }
  await play(page, card);
  await page.locator("[data-marked]").waitFor({ state: "detached" });
});

test("a hint that fails says so, and can be asked for again", needsServer, async (t) => {
  const page = await seated(t, everyContract, { expectedErrors: /429/ });
  await page.route(/hint$/, (route) => route.fulfill({ status: 429 }), { times: 1 });
  await page.locator("[data-ask-hint]").click();
  await page.getByText("Too much at once").waitFor();
  await page.locator("[data-ask-hint]").click();
  assert((await askHint(page)).call);
});

test("the aids count trumps and points, and show who could not follow", async (t) => {
  const page = await seated(t, calledSau, { size: "small" });
  assert.equal(await page.locator("[data-aid]").count(), 0);
  await page.locator("[data-menu]").click();
  await page.locator('[data-settings="aids"] summary').click();
  for (const name of ["Count the trumps", "Count the card points", "Show who cannot follow"]) {
    await page.getByRole("switch", { name }).click();
  }
  await page.reload();
  await call(page, "pass");
  await page.locator(playable).first().waitFor();
  assert.equal(await page.locator('[data-aid="trumps"]').innerText(), "13");
  assert.deepEqual(await valuesOf(page, "data-void"), []);

  await play(page, "E8");
  await play(page, "H7");
  await page.locator(`${playable}[data-card="E9"]`).waitFor();
  assert.equal(await page.locator('[data-aid="trumps"]').innerText(), "9");
  assert.deepEqual(await page.locator('[data-aid="points"]').allInnerTexts(), ["24", "0"]);
  assert.deepEqual(await valuesOf(page, "data-void"), ["1E", "3E"]);
  await assertAccessible(page);
});

for (const allowed of [true, false]) {
  test(
    `among friends there are ${allowed ? "hints if the host allows them" : "otherwise none"}`,
    needsServer,
    async (t) => {
      await site.rig(everyContract);
      const host = await site.open(t, { settings: { name: "Anna", countTrumps: true } });
      await host.locator("[data-friends]").click();
      if (allowed) await host.getByRole("switch", { name: "Allow hints" }).click();
      await host.getByRole("button", { name: "Open the table" }).click();
      await host.locator("[data-lobby]").waitFor();
      const guest = await site.open(t, { path: host.url(), settings: { name: "Bert" } });
      await guest.locator("[data-join]").waitFor();
      assert.equal(await guest.getByText("may ask for hints").count(), Number(allowed));
      await guest.getByRole("button", { name: "Sit down" }).click();
      await guest.locator("[data-lobby]").waitFor();
      await host.locator("[data-fill]").click();
      await host.locator('[data-call="pass"]').waitFor();
      assert.equal(await host.locator("[data-ask-hint], [data-aid]").count(), allowed ? 2 : 0);
    },
  );
}
