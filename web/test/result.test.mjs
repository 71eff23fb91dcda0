// Scores on a threshold: the panel must name the rule and itemise the price, so that none looks like a bug.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, sitDown, sizes, startSite } from "./harness.mjs";
import { finishByApi, rows } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

/** Herz-Solos by forehand, named for how they end. */
const solos = JSON.parse(readFileSync(new URL("solos.json", import.meta.url)));

async function finish(page, game) {
  await site.rig(game);
  await sitDown(page);
  await finishByApi(page, game);
}

function solo(name) {
  const tout = name === "tout";
  return {
    hands: solos[name].hands.map((hand) => hand.split(" ")),
    calls: [tout ? "solo-tout" : "solo", "pass", "pass", "pass"],
    contract: { kind: "solo", suit: "H", declarer: 0, ...(tout && { tout }) },
    plays: solos[name].plays.split(" "),
  };
}

const plain = ["Base price 50", "The game is worth 50"];
const schneider = ["Base price 50", "Schneider + 10", "The game is worth 60"];
const endings = [
  ["60:60", /At 60:60 the defence wins.*61/, plain, "−150"],
  ["90:30", /one point short of Schneider.*needs 91.*took 90/, plain, "+150"],
  ["91:29", /^Schneider.*needs 91.*took 91/, schneider, "+180"],
  ["31:89", /defence wins, but one point short of Schneider.*needs 90.*took 89/, plain, "−150"],
  ["30:90", /^Schneider: the defence needs only 90.*took 90/, schneider, "−180"],
  ["120:0", /not Schwarz.*without points/, schneider, "+180"],
  ["tout", /took trick 3.*even without points/, ["Base price 50", "Tout × 2", "The game is worth 100"], "−300"],
];

test("the result names the deciding rule and itemises the price", async (t) => {
  const page = await site.open(t, { size: "small" });
  for (const [name, reason, price, payout] of endings) {
    await t.test(name, async () => {
      await finish(page, solo(name));
      assert.match(await page.locator("[data-reason]").innerText(), reason);
      const figures = name === "tout" ? ["2 tricks", "1 trick"] : name.split(":");
      assert.deepEqual(await rows(page, ".result-sides b"), figures);
      assert.deepEqual(await rows(page, "[data-price] tr"), price);
      assert.deepEqual(await rows(page, "[data-scores] .own"), [`You ${payout} ${payout}`]);
    });
    await page.goBack();
  }
});

test("the result is accessible, shows all hands, and keeps the next deal in reach", async (t) => {
  const page = await site.open(t, { size: "small", language: "de" });
  await finish(page, solo("91:29"));
  await page.locator("[data-next]:focus").waitFor();
  await assertAccessible(page);
  await page.getByRole("button", { name: "Alle Karten" }).click();
  assert.equal(await page.locator("dialog img").count(), 32);
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  for (const size of [sizes.small, sizes.landscape]) {
    await page.setViewportSize(size);
    const { x, y, width, height } = await page.locator("[data-next]").boundingBox();
    assert(x >= 0 && y >= 0 && x + width <= size.width && y + height <= size.height);
  }
  await page.locator("[data-next]").click();
  await page.locator("[data-result]").waitFor({ state: "detached" });
});
