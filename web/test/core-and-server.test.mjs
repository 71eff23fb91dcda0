// Which of the two answers, where a page has both a server and the core.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { coreStarted, screenOf, sitDown, startSite } from "./harness.mjs";
import { see } from "./rounds.mjs";

const site = await startSite({ core: true });
after(site.stop);

const onDevice = (page) => screenOf(page).startsWith("/t/device");

test("the first deal does not wait for the core; later ones spare the server, and both are listed", async (t) => {
  const page = await site.open(t, { path: "/healthz", serviceWorkers: "block" });
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(/wasm\.gz$/, (route) => released.then(() => route.continue()));
  await page.goto("/");
  await sitDown(page);
  assert(!onDevice(page));
  release();
  await coreStarted(page);
  await page.goBack();
  const asked = [];
  page.on("request", (request) => /api\/tables/.test(request.url()) && asked.push(request.url()));
  await sitDown(page);
  await see(page, "[data-card]");
  assert(onDevice(page));
  assert.deepEqual(asked, []);
  await page.goBack();
  await page.waitForFunction(() => document.querySelectorAll("[data-round]").length === 2);
});

test("a link that is silent holds up neither a table of bots nor a lesson", async (t) => {
  const page = await site.open(t, { path: "/healthz", serviceWorkers: "block" });
  await page.route("/api/**", () => {});
  await page.goto("/");
  await sitDown(page);
  await see(page, "[data-card]");
  assert(onDevice(page));
  await page.goto("/learn/tricks");
  await see(page, "[data-card]");
});

test("without a network the core gives the server's advice", async (t) => {
  const hand = ["EO", "SU", "HA", "H7", "EA", "G7", "SA", "S8"];
  const path = `/advice#rules=classic&seat=0&hand=${hand.join(".")}&kind=rufspiel&suit=G&declarer=0`;
  const page = await site.open(t, { path: "/healthz", serviceWorkers: "block", expectedErrors: /DISCONNECTED/ });
  const answers = [];
  for (const source of ["server", "core"]) {
    const refused = source === "core" ? "/api/**" : /wasm\.gz$/;
    await page.route(refused, (route) => (source === "core" ? route.abort("internetdisconnected") : undefined));
    await page.goto("/healthz");
    await page.goto(path);
    await see(page, "[data-ranking]");
    answers.push(await page.locator("[data-ranking]").textContent());
    await page.unroute(refused);
  }
  assert.equal(answers[1], answers[0]);
});
