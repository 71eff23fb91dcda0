// Which of the two answers, where a page has both a server and the core.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { coreStarted, screenOf, sitDown, startSite } from "./harness.mjs";
import { see } from "./rounds.mjs";
import { call, sie } from "./table-deals.mjs";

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

test("deals from the server and from the device make one list, which the device grades", async (t) => {
  const page = await site.open(t, { path: "/healthz", serviceWorkers: "block" });
  const post = async (route, data) => (await page.request.post(`/api/${route}`, { data })).json();
  await post("player", {});
  await site.rig(sie);
  const { table } = await post("tables", { bots: 3, pace: 0 });
  await page.goto(`/t/${table}`);
  await call(page, "pass");
  await see(page, "[data-result]");

  await page.goto("/games/import");
  await coreStarted(page);
  await page.locator("[data-example]").click();
  await page.locator("[data-read]").click();
  await page.locator("[data-who]").selectOption("Dora");
  await page.locator("[data-keep]").click();
  await page.locator("[data-kept] a").click();
  const onServer = async () => (await (await page.request.get("/api/games")).json()).games;
  while ((await onServer()).length < 2) await page.waitForTimeout(100);
  await page.reload();
  await page.waitForFunction(() => document.querySelectorAll('[data-deal]:not([data-deal="ungraded"])').length === 2);
  assert.equal(await page.locator("[data-deal]").count(), 2);
  assert.deepEqual(
    (await onServer()).map(({ grades }) => grades),
    [undefined, undefined],
  );
});
