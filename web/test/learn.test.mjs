import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { assertAccessible, screenOf, startSite } from "./harness.mjs";

const site = await startSite();
after(site.stop);

const card = (name) => `[data-card="${name}"]`;
const call = (name) => `[data-call="${name}"]`;
const contract = (name) => `[data-contract="${name}"]`;
const answer = (letter) => `[data-answer="${letter}"]`;
const cards = (names) => names.split(" ").map(card);

/** For each step of each lesson, the taps that solve it. */
const solutions = {
  cards: { suits: cards("S9"), ober: cards("GO"), points: cards("EU EA EZ EK EO") },
  dealing: { forehand: [answer("c")], allPass: [call("pass")] },
  trumps: { findTrumps: cards("SO H7 GU HZ"), allTrumps: cards("SU"), trumpOrder: cards("GO SO EU HA") },
  following: { followSuit: cards("E9"), followTrump: cards("H7"), void: cards("G7") },
  tricks: { highestOfSuit: cards("GZ"), highestTrump: cards("HO"), count: [answer("b")] },
  bidding: { ranks: [answer("b")], lowestBid: [call("rufspiel")], equalBid: [call("solo")] },
  calling: { whichSau: cards("SA"), call: [contract("rufspiel-S")], seek: cards("S7"), noCall: [call("pass")] },
  sau: { mustPlay: cards("GA"), noDiscard: cards("S8"), runAway: cards("G7"), free: cards("G8"), tooFew: cards("GA") },
  solo: { soloSuit: [contract("solo-G")], tout: [answer("b")], sie: [call("sie")] },
  winning: {
    sixtyOne: [answer("b")],
    schneider: [answer("a")],
    schwarz: [answer("a")],
    pays: [answer(30)],
    soloPays: [answer(150)],
  },
};

/** What the real rules must show on the table once a step is solved. */
const shown = {
  allPass: "[data-redeal]",
  highestTrump: 'text="You take the trick: 11 points"',
  seek: '[data-side="north"] [data-mark="partner"]',
  sie: "[data-laid-down]",
};

const finishedLessons = (page) =>
  page.locator("[data-finished]").evaluateAll((items) => items.map((item) => item.dataset.lesson));

test("a newcomer walks through every lesson and the guided deal to a real table", async (t) => {
  const page = await site.open(t, { size: "small", path: "/learn" });
  await page.getByRole("link", { name: "Start the first lesson" }).click();
  for (const [lesson, steps] of Object.entries(solutions)) {
    for (const [step, taps] of Object.entries(steps)) {
      await page.locator(`[data-step="${step}"]`).waitFor();
      assert.equal(screenOf(page), `/learn/${lesson}`);
      for (const tap of taps) await page.click(tap);
      if (shown[step]) await page.locator(shown[step]).waitFor();
      await page.click("[data-next]");
    }
  }

  await page.click(call("pass"));
  await page.getByText("Save that for another day.").waitFor();
  await page.click(call("rufspiel"));
  await page.click(contract("rufspiel-G"));
  for (let held = 8; held > 0; held--) {
    const advised = await page.locator("[data-marked]").getAttribute("data-card");
    assert.match(await page.locator("[data-note]").innerText(), /The coach would play the \S+\.\s+\w+/);
    await page.click(card(advised));
    await page.locator(card(advised)).waitFor({ state: "detached" });
    if (held === 6) await page.reload();
  }
  await page.locator("[data-result]").waitFor();
  await assertAccessible(page);

  await page.goto("/learn");
  await page.getByText("11 of 11 finished").waitFor();
  assert.deepEqual(await finishedLessons(page), [...Object.keys(solutions), "first-deal"]);
  await page.click("[data-start]");
  await page.waitForURL(/\/t\//);
});

test("wrong tries get their own replies, and only a finished lesson is remembered", async (t) => {
  const page = await site.open(t, { language: "de", path: "/learn/tricks" });
  const reply = (text) => page.locator('[data-says="wrong"]', { hasText: text }).waitFor();
  await page.click(card("GK"));
  await reply("Das ist der Gras-König. Beim Schafkopf steht die Zehn über dem König.");
  await assertAccessible(page);
  await page.click(card("GZ"));
  await page.click("[data-next]");
  await page.click(card("EA"), { force: true });
  await page.locator("[data-refusal]", { hasText: "du musst Trumpf zugeben" }).waitFor();
  await page.click(card("SU"));
  await reply("der kleinste Unter");
  assert.equal(await page.locator("[data-played]").count(), 3);
  await page.click(card("HO"));
  await page.click("[data-next]");
  await page.click(answer("a"));
  await reply("Dein eigener Ober zählt mit");
  await page.click(answer("b"));
  await page.click("[data-next]");
  await page.click(answer("b"));

  await page.goto("/learn");
  await page.getByRole("link", { name: "Weiter: Farben und Augen" }).waitFor();
  assert.deepEqual(await finishedLessons(page), ["tricks"]);
  await assertAccessible(page);
});

test("a lesson can be played with the keyboard alone", async (t) => {
  const page = await site.open(t, { size: "desktop", language: "nb", path: "/learn/dealing" });
  const focused = (selector) => page.locator(`${selector}:focus`).waitFor();
  await focused(answer("a"));
  await page.keyboard.press("End");
  await page.keyboard.press("Enter");
  await focused("[data-next]");
  await page.keyboard.press("Enter");
  await focused(call("pass"));
  await page.keyboard.press("Enter");
  await focused("[data-next]");
  await assertAccessible(page);
  await page.keyboard.press("Enter");
  await focused(card("EA"));
});

test("a reload keeps the step, and a refusal and a reply never stand together", async (t) => {
  const page = await site.open(t, { path: "/learn/following" });
  await page.click(card("E9"));
  await page.click("[data-next]");
  await page.reload();
  await page.locator('[data-step="followTrump"]').waitFor();
  await page.locator(`${card("H7")}[aria-disabled="false"]`).waitFor();
  await page.click(card("GZ"), { force: true });
  await page.locator("[data-refusal]").waitFor();
  await page.click(card("EO"));
  await page.getByText("That is allowed").waitFor();
  assert.equal(await page.locator("[data-refusal]").count(), 0);
  await page.locator(`${card("H7")}[aria-disabled="false"]`).waitFor();
  await page.click(card("GZ"), { force: true });
  await page.locator("[data-refusal]").waitFor();
  assert.equal(await page.getByText("That is allowed").count(), 0);
});

test("the second course has every checked exercise, and takes its answer", async (t) => {
  const exercises = JSON.parse(readFileSync(new URL("../src/learn/exercises.json", import.meta.url)));
  const page = await site.open(t, { size: "small", language: "de", path: "/learn" });
  await page.click('[data-lesson="judging"] a');
  for (const [step, { right, asks, answers, game }] of Object.entries(exercises)) {
    await page.locator(`[data-step="${step}"]`).waitFor();
    const [first] = right;
    if (first === "wenz") await page.click('[data-kind="wenz"]');
    if (answers) await page.click(answer(first));
    else if (asks) for (const one of right) await page.click(card(one));
    else if (/^[EGHS]/.test(first)) await page.click(card(first));
    else if (game.asked) await page.click(first === "pass" ? "[data-decline]" : call(first));
    else await page.click(game.calls.length < 4 ? call(first) : contract(first));
    await page.click("[data-next]");
  }
  await page.getByRole("heading", { name: "Mehr als die Regeln" }).waitFor();
  assert.equal((await finishedLessons(page)).length, 9);
  await assertAccessible(page);
});
