import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";

const site = await startSite();
after(site.stop);

/** Opens a drill from the learning screen with its seeds fixed, so that the test can ask for the same exercise. */
async function openDrill(t, name) {
  const page = await site.open(t, { size: "small", path: "/learn" });
  await page.evaluate(() => {
    Math.random = () => 7 / 2 ** 31;
  });
  await page.getByRole("link", { name }).click();
  return page;
}

const exercise = async (drill, body) =>
  (await site.api(`drills/${drill}`, { method: "POST", body: JSON.stringify({ ...body, seed: 7 }) })).json();

test("a bid is judged, with each option's chance and money", async (t) => {
  const page = await openDrill(t, "Bidding drill");
  const { bids } = await exercise("bidding", { rules: "basic" });
  await page.click(`[data-bid="${bids.findIndex((bid) => !bid.accepted)}"]`);
  await page.locator('[data-verdict="wrong"]').waitFor();
  const rows = await page.locator(".drill-values tbody tr").allInnerTexts();
  assert.equal(rows.length, bids.length);
  assert(rows[0].includes(`${Math.round(100 * bids.find((bid) => bid.best).chance)}%`), rows[0]);
  await assertAccessible(page);

  await page.keyboard.press("Enter");
  await page.click(`[data-bid="${bids.findIndex((bid) => bid.best)}"]`);
  await page.locator('[data-verdict="best"]').waitFor();
  await page.getByText("1 of 2 right").waitFor();
  await page.getByRole("radio", { name: "Classic" }).check();
  await page.getByRole("button", { name: "Wenz", exact: true }).waitFor();
});

test("tricks are watched and counted, and more of them after right answers", async (t) => {
  const page = await openDrill(t, "Counting drill");
  for (const [tricks, off] of [
    [2, 0],
    [3, 1],
  ]) {
    const { count } = await exercise("counting", { tricks });
    await page.getByText(`Watch ${tricks} tricks`).waitFor();
    for (let trick = 1; trick <= tricks; trick++) {
      await page.click("[data-next]");
      await page.waitForFunction((held) => document.querySelectorAll(".hand-card").length === held, 8 - trick);
    }
    await page.click("[data-next]");
    for (const answer of [count.out, count.points + off]) {
      await page.getByRole("textbox").fill(String(answer));
      await page.keyboard.press("Enter");
      await page.locator("[data-says]").waitFor();
      if (off) await assertAccessible(page);
      await page.click("[data-next]");
    }
  }
  await page.getByText("Watch 2 tricks").waitFor();
  await page.getByText("3 of 4 right").waitFor();
});
