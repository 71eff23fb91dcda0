import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, screenOf, startSite } from "./harness.mjs";

const site = await startSite({ flags: ["-public"] });
after(site.stop);

/** Plays on for the pages' players, past the pages, until `wanted` holds for a view. */
async function playUntil(wanted, ...pages) {
  for (;;) {
    for (const page of pages) {
      const route = `/api/tables/${screenOf(page).slice("/t/".length)}`;
      const view = await (await page.request.get(route)).json();
      if (wanted(view)) return;
      const { cards, calls, contracts, phase } = view.state;
      const ended = (phase === "over" || phase === "redeal") && view.seat !== null;
      const action = ended
        ? { next: true }
        : (cards && { card: cards[0] }) || (calls && { call: calls[0] }) || (contracts && { contract: contracts[0] });
      if (action) await page.request.post(`${route}/actions`, { data: { seq: view.seq, ...action } });
    }
  }
}

async function say(page, phrase) {
  await page.locator("[data-talk]").click();
  await page.locator(`[data-phrase="${phrase}"]`).click();
}

test("strangers meet, one mutes the other, takes a place on the leaderboard, and sees him removed", async (t) => {
  const anna = await site.open(t, { size: "small" });
  await anna.locator("[data-friends]").click();
  await anna.getByRole("link", { name: /Open tables/ }).waitFor();
  await anna.getByRole("link", { name: /Open tables/ }).click();
  await anna.getByText("No table has a free seat").waitFor();
  await anna.getByLabel("Your name").fill("Anna");
  await anna.getByRole("button", { name: "Play now" }).click();
  await anna.getByRole("timer").waitFor();
  await site.skip("1m");
  await anna.reload();
  await anna.locator("[data-phase]").waitFor();

  const ben = await site.open(t, { size: "small", language: "de", path: "/open" });
  await ben.locator('[data-free="3"]').waitFor();
  await ben.getByLabel("Dein Name").fill("<b>Ben</b>");
  await assertAccessible(ben);
  await ben.getByRole("button", { name: "Mitspielen" }).click();
  await ben.locator('[data-status="queued"]').waitFor();
  assert.equal(screenOf(ben), screenOf(anna));
  await playUntil(({ state }) => state.result, anna, ben);
  await anna
    .locator("[data-next] [data-time-left]")
    .getByText(/^\d+\ss$/)
    .waitFor();

  await say(ben, "hurry");
  await anna.getByText("Sometime tonight?").waitFor();
  await anna.locator("[data-talk]").click();
  assert.equal(await anna.getByRole("dialog").getByRole("textbox").count(), 0);
  await anna.getByRole("switch", { name: "Mute <b>Ben</b>" }).click();
  await assertAccessible(anna);
  await anna.reload();
  await say(ben, "lucky");
  await ben.locator("[data-remark]").first().waitFor();
  await say(anna, "thanks");
  await anna.locator("[data-talk]").click();
  await anna.getByRole("log").getByText("Thanks!").waitFor();
  assert.equal(await anna.getByRole("log").locator("[data-remark]").count(), 1);
  await anna.keyboard.press("Escape");

  assert((await fetch(`${site.url}/remove?player=${encodeURIComponent("<b>Ben</b>")}`, { method: "POST" })).ok);
  await ben.locator('.result-foot [data-status="removed"]').waitFor();
  await ben.goto("/open");
  await ben.locator("[data-removed]").waitFor();
  assert.equal(await ben.getByRole("button", { name: "Gleich spielen" }).count(), 0);

  await anna.goto("/open");
  await anna.locator('[data-opt="in"]').click();
  await anna.getByRole("dialog").getByRole("button", { name: "Put me on" }).click();
  await anna.locator('[data-place="1"]').getByText("±").waitFor();
  await assertAccessible(anna);
  await anna.locator('[data-opt="out"]').click();
  await anna.getByText("Nobody has a place yet").waitFor();
});

test("a server that has no open tables offers none, and says so at their address", async (t) => {
  const plain = await startSite();
  t.after(plain.stop);
  await t.test("on the page", async (t) => {
    const page = await plain.open(t, { expectedErrors: /404/ });
    await Promise.all([page.waitForResponse(/api\/address/), page.locator("[data-friends]").click()]);
    await page.getByLabel("Your name").fill("Anna");
    assert.equal(await page.getByText("Open tables").count(), 0);
    await page.goto("/open");
    await page.getByText("This server has no open tables.").waitFor();
  });
});
