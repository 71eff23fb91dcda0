// Retakes the manual's pictures from the built page: npm --prefix web run pictures
import { writeFile } from "node:fs/promises";
import { sitDown, startSite } from "./test/harness.mjs";
import { call, declare, finishByApi, play, playable } from "./test/table-deals.mjs";

const list = (text) => text.split(" ");
const deal = {
  hands: [
    "EO GO SU HA H9 H8 GK G8",
    "GU EU HU H7 EA E9 SK S7",
    "SO HZ HK EZ E8 E7 SA S9",
    "HO EK GA GZ G9 G7 SZ S8",
  ].map(list),
  calls: list("rufspiel pass pass pass"),
  contract: { kind: "rufspiel", suit: "G", declarer: 0 },
  plays: list("EO H7 HK HO H8 GU SO S8 SA SZ"),
};

const site = await startSite({ front: "server" });
const cleanups = [];
const open = (size, path) => site.open({ after: (cleanup) => cleanups.push(cleanup) }, { size, path });

async function take(page, name) {
  await page.mouse.move(0, 0);
  await page.evaluate(() => Promise.all([document.fonts.ready, ...[...document.images].map((one) => one.decode())]));
  await page.waitForTimeout(1000);
  // Playwright's own screenshots have no WebP.
  const session = await page.context().newCDPSession(page);
  const { data } = await session.send("Page.captureScreenshot", { format: "webp", quality: 80 });
  await writeFile(new URL(`../docs/${name}.webp`, import.meta.url), data, "base64");
}

async function tableAndReview() {
  await site.rig(deal);
  const page = await open("desktop");
  await sitDown(page);
  await call(page, "rufspiel");
  await declare(page, "rufspiel-G");
  await play(page, "EO");
  await play(page, "H8");
  await page.locator('[data-played="SZ"]').waitFor();
  await page.locator(playable).first().waitFor();
  await take(page, "table");

  await finishByApi(page, deal);
  await page.locator("[data-open-review]").click();
  await page.locator('[data-review="graded"]').waitFor({ timeout: 120_000 });
  // His card to the third trick, after four bids and the contract.
  await page.locator('[data-move="15"]').click();
  await take(page, "review");
}

async function lobby() {
  const join = async (page, name) => {
    await page.getByLabel("Your name").fill(name);
    await page.keyboard.press("Enter");
    await page.locator("[data-lobby]").waitFor();
  };
  const host = await open("phone");
  await host.route("/api/address", (route) => route.fulfill({ json: { url: "https://karten.example.org" } }));
  await host.locator("[data-friends]").click();
  await join(host, "Anna");
  const friend = await open("phone", host.url());
  await join(friend, "Ben");
  for (const state of ["visible", "hidden"]) await host.getByText("Ben has sat down").waitFor({ state });
  await take(host, "lobby");
}

try {
  await tableAndReview();
  await lobby();
  for (const cleanup of cleanups) await cleanup();
} finally {
  await site.stop();
}
