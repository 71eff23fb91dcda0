import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, needsServer, startSite } from "./harness.mjs";
import { play, playable, valuesOf } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

const get = async (route) => (await site.api(route)).json();
const { puzzles } = await get("puzzles");
const idAt = (page) => page.url().split("/").at(-1).split("#")[0];
const listed = (page) => puzzles.find(({ id }) => id === idAt(page));
const withCards = puzzles.filter(({ theme }) => theme !== "bidding");

async function solvedCount(page) {
  await page.getByRole("button", { name: "All puzzles" }).click();
  return Number(await page.locator("[data-solved]").getAttribute("data-solved"));
}

test("the first screen shows every way on without scrolling, in each language", needsServer, async (t) => {
  const page = await site.open(t, { size: "small" });
  assert.deepEqual(await valuesOf(page.locator("main"), "href"), [
    "/learn",
    "/puzzles",
    "/daily",
    "/games",
    "/sheet",
    "/rules",
    "/you",
  ]);
  for (const language of ["Norsk", "Deutsch", "English"]) {
    await page.getByLabel(language).check();
    const size = await page.locator("html").evaluate((all) => [all.scrollWidth, all.scrollHeight]);
    assert.deepEqual(size, [360, 640], language);
  }
});

test("a wrong card stays in the hand; the right one is explained and remembered", async (t) => {
  const page = await site.open(t, { size: "small", path: "/puzzles" });
  await page.getByText(`0 of ${puzzles.length} solved`).waitFor();
  await assertAccessible(page);
  await page.getByRole("link", { name: "Start with an easy one" }).waitFor();
  await page.getByRole("link", { name: "Taking tricks, Easy" }).click();
  const { id, difficulty, choices, reason } = await get(`puzzles/${idAt(page)}`);
  assert.equal(difficulty, "easy");

  const [right, wrong] = choices.map(({ cards }) => cards.at(-1));
  await play(page, wrong);
  await page.locator(`[data-wrong="${wrong}"]`).waitFor();
  assert.equal(await page.getByText(reason.text.en).count(), 0);
  await play(page, right);
  await page.locator(`[data-played="${right}"]`).waitFor();
  await page.getByText(reason.text.en).waitFor();
  assert.equal(await page.locator(playable).count(), 0);
  await assertAccessible(page);

  await page.getByRole("link", { name: "Next" }).click();
  assert.notEqual(idAt(page), id);
  await page.reload();
  assert.equal(await solvedCount(page), 1);
  await page.getByRole("link", { name: "Next puzzle" }).click();
  assert.notEqual(idAt(page), id);
});

test("every earlier trick can be seen, and a solution that was shown does not count", async (t) => {
  const { id, game, seat, choices } = await get(`puzzles/${puzzles.find(({ theme }) => theme === "endgame").id}`);
  const page = await site.open(t, { size: "landscape", path: `/puzzles/${id}` });
  await page.locator("button[data-tricks]").click();
  const dialog = page.getByRole("dialog");
  await dialog.waitFor();
  const rows = await dialog
    .locator("tbody tr")
    .evaluateAll((all) => all.map((row) => [...row.querySelectorAll("img")].map(({ src }) => src.slice(-6, -4))));
  assert.equal(rows.length, Math.floor(game.plays.length / 4));
  for (const [i, row] of rows.entries()) {
    assert.deepEqual(row.toSorted(), game.plays.slice(4 * i, 4 * i + 4).toSorted());
    assert(row.every((card, column) => game.hands[(seat + column) % 4].includes(card)));
  }
  await assertAccessible(page);
  await page.keyboard.press("Escape");

  await page.getByRole("button", { name: "Solution" }).click();
  await page.locator(`[data-marked][data-card="${choices[0].cards[0]}"]`).waitFor();
  await page.getByRole("button", { name: "Chances" }).click();
  await dialog.waitFor();
  assert.equal(await dialog.getByRole("listitem").count(), choices.length);
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  await page.reload();
  await play(page, choices[0].cards[0]);
  await page.getByText("It counts as solved if you find it when it comes back").waitFor();
  assert.equal(await solvedCount(page), 0);
  assert(Number(await page.locator("[data-rating]").getAttribute("data-rating")) < 800);
});

test("a missed puzzle comes back the next day, and counts then", async (t) => {
  const [resting, due] = withCards.filter(({ difficulty }) => difficulty === "hard");
  const missedPuzzles = JSON.stringify([
    { id: resting.id, at: Date.now() - 3600_000, shown: false },
    { id: due.id, at: Date.now() - 24 * 3600_000, shown: true },
  ]);
  const page = await site.open(t, { path: "/puzzles", settings: { missedPuzzles } });
  await page.getByText("One that you missed is back.").waitFor();
  await page.getByRole("link", { name: "Next puzzle" }).click();
  assert.equal(idAt(page), due.id);
  await play(page, (await get(`puzzles/${due.id}`)).choices[0].cards[0]);
  await page.locator('[data-ending="found"]').waitFor();
  assert.equal(await solvedCount(page), 1);
  assert.equal(await page.getByText("is back").count(), 0);
});

test("a theme's address serves that theme at the player's level, and stays with it", async (t) => {
  for (const [puzzleRating, difficulty] of [
    ["800", "easy"],
    ["1600", "hard"],
  ]) {
    const page = await site.open(t, { path: "/puzzles/taking", settings: { puzzleRating } });
    const seen = new Set();
    for (let i = 0; i < 3; i++) {
      await page.locator(playable).first().waitFor();
      assert.deepEqual([listed(page).theme, listed(page).difficulty], ["taking", difficulty]);
      seen.add(idAt(page));
      await page.getByRole("link", { name: "Skip" }).click();
    }
    assert.equal(seen.size, 3);
  }
});

test("a bid is chosen among the games that are worth a thought, and raises the rating", async (t) => {
  let puzzle;
  for (const one of puzzles.filter(({ theme }) => theme === "bidding").reverse()) {
    puzzle = await get(`puzzles/${one.id}`);
    if (puzzle.choices[0].call === "pass") break;
  }
  const { id, choices, reason } = puzzle;
  const page = await site.open(t, { size: "small", path: `/puzzles/${id}` });
  const bids = page.getByRole("group", { name: "What do you do with this hand?" }).getByRole("button");
  await bids.first().waitFor();
  assert.equal(await bids.count(), choices.length);
  await assertAccessible(page);
  await bids.getByText("Pass").click();
  await page.getByText(reason.text.en).waitFor();
  assert.equal(await solvedCount(page), 1);
  assert(Number(await page.locator("[data-rating]").getAttribute("data-rating")) > 800);
});

test("a mistake of the player's own is a puzzle too", async (t) => {
  const own = { ...(await get(`puzzles/${withCards[0].id}`)), id: "own-1" };
  const page = await site.open(t, { path: "/puzzles", settings: { ownPuzzles: JSON.stringify([own]) } });
  const link = page.locator('[href$="/puzzles/own-1"]');
  await link.click();
  await play(page, own.choices[0].cards[0]);
  await page.getByRole("link", { name: "Next" }).click();
  await link.getByText("Solved").waitFor();
});

test("an unknown puzzle says so", async (t) => {
  const page = await site.open(t, { path: "/puzzles/none", expectedErrors: /404/ });
  await page.getByRole("heading", { name: "This puzzle does not exist" }).waitFor();
});

test("the overview leads to the drills and to the player's games", async (t) => {
  const page = await site.open(t, { path: "/puzzles" });
  await page.getByRole("link", { name: "Counting drill" }).click();
  await page.getByRole("button", { name: "First trick" }).waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "Review a game" }).click();
  await page.getByRole("heading", { name: "My games" }).waitFor();
});
