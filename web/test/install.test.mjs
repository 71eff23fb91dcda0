// The site as tools/site writes it: on a static host, with no network, and while a new version arrives.
import assert from "node:assert/strict";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { coreStarted, screenFetched, sitDown, startSite } from "./harness.mjs";
import { startHost, writeSite } from "./static-host.mjs";
import { playable, valuesOf } from "./table-deals.mjs";

const folder = await mkdtemp(join(tmpdir(), "schafkopf-sites-"));
after(() => rm(folder, { recursive: true }));
const older = await writeSite(join(folder, "older"));
const newer = await writeSite(join(folder, "newer"), {
  "app.js": "globalThis.newer = true;",
  "cards/EO.svg": "<!-- newer -->",
});
const site = await startSite({ core: true });
after(site.stop);

const noNetwork = /net::ERR_|fetching the script|WebSocket/;

async function until(condition) {
  for (let tries = 0; !(await condition()); tries++) {
    assert(tries < 600, `never true: ${condition}`);
    await sleep(100);
  }
}

const installed = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const cacheNames = (page) => page.evaluate(() => caches.keys());
const screenShown = (page) => screenFetched(page).then(() => page.locator("h1, [data-phase]").first().waitFor());

async function visit(t, host, options) {
  const page = await site.open(t, { path: host.url, ...options });
  await page.evaluate(() => Object.assign(localStorage, { pace: "instant", sound: false, reducedMotion: true }));
  await page.reload();
  return page;
}

async function install(t, options) {
  const host = await startHost(t, older);
  const page = await visit(t, host, options);
  await installed(page);
  return { host, page };
}

/** Has the browser look for a new version, and tells what became of it. */
const fetchUpdate = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const found = new Promise((resolve) => (registration.onupdatefound = () => resolve(registration.installing)));
    const begun = registration.installing ?? registration.waiting;
    if (!begun) await registration.update();
    const worker = begun ?? (await found);
    while (worker.state === "installing") await new Promise((changed) => (worker.onstatechange = changed));
    return worker.state;
  });

async function assertVersion(page, want) {
  await screenShown(page);
  const isNewer = await page.evaluate(async () => ({
    code: globalThis.newer === true,
    card: (await (await fetch("cards/EO.svg")).text()).includes("newer"),
  }));
  assert.deepEqual(isNewer, { code: want === newer, card: want === newer });
}

/** Takes what the table offers, up to the result. */
async function playOut(page) {
  const result = page.locator("[data-result]");
  const move = page.locator(`${playable}, [data-call="pass"], [data-contract]`).first();
  await until(async () => {
    await move.click({ timeout: 1000, position: { x: 8, y: 20 } }).catch(() => {});
    return result.isVisible();
  });
}

async function hand(page) {
  await page.locator('[data-call="pass"]').waitFor();
  return valuesOf(page, "data-card");
}

const picturesLoaded = (page) =>
  page.waitForFunction(() => document.images.length > 0 && [...document.images].every((one) => one.naturalWidth > 0));

test("under a sub-path, links and reloads need nothing but the site's files", async (t) => {
  const host = await startHost(t, older);
  // No service worker may answer in the host's place.
  host.meddle = (name, reply) => name === "service-worker.js" && reply.end();
  const page = await site.open(t, { path: host.url });
  await page.goto(await page.locator(".home-learn").evaluate((link) => link.href));
  assert.equal(page.url(), `${host.url}?/learn`);
  await screenShown(page);
  assert.equal(await page.locator("[data-start]").count(), 0);
  await page.goBack();
  await sitDown(page);
  const dealt = await hand(page);
  await page.reload();
  assert.deepEqual(await hand(page), dealt);
  await picturesLoaded(page);
  assert.deepEqual(
    host.asked.filter((name) => name.startsWith("/")),
    [],
  );
});

test("the first screen does not wait for the core, which a host may also send with Content-Encoding", async (t) => {
  const host = await startHost(t, older);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  host.meddle = (name, reply) => name.endsWith(".gz") && held.then(() => !reply.setHeader("Content-Encoding", "gzip"));
  const page = await site.open(t, { path: host.url });
  await page.locator("[data-start]").waitFor();
  await picturesLoaded(page);
  release();
  await sitDown(page);
  await installed(page);
});

test("the manifest makes an app of the sub-path, with icons of the sizes that it states", async (t) => {
  const { host, page } = await install(t);
  const app = await page.evaluate(async () => {
    const { href } = document.querySelector("link[rel=manifest]");
    const { start_url, scope, display, icons } = await (await fetch(href)).json();
    const apple = {
      src: document.querySelector("link[rel=apple-touch-icon]").href,
      sizes: "180x180",
      purpose: "apple",
    };
    const measure = async ({ src, sizes, purpose = "any" }) => {
      const { width, height } = await createImageBitmap(await (await fetch(new URL(src, href))).blob());
      return sizes === `${width}x${height}` && `${purpose} ${width}`;
    };
    const urls = [start_url, scope].map((url) => new URL(url, href).href);
    return { urls, display, icons: await Promise.all([...icons, apple].map(measure)) };
  });
  const icons = ["any 192", "any 512", "maskable 512", "apple 180"];
  assert.deepEqual(app, { urls: [host.url, host.url], display: "standalone", icons });
});

test("after one visit the site starts and plays with no network", async (t) => {
  const host = await startHost(t, older);
  const page = await site.open(t, { path: host.url, expectedErrors: noNetwork });
  await installed(page);
  await page.evaluate(() => Object.assign(localStorage, { pace: "instant", reducedMotion: true }));
  host.down = true;
  await page.context().setOffline(true);
  await page.reload();
  // Neither this screen nor this language has been shown before.
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByLabel("Norsk").check();
  await page.getByText("Hvem vinner").first().waitFor();
  await page.goBack();
  await sitDown(page);
  await page.reload();
  await picturesLoaded(page);
  await playOut(page);
});

test("our server's page starts at any screen with no network, and leaves the routes to the server", async (t) => {
  const page = await site.open(t, { expectedErrors: noNetwork });
  await installed(page);
  for (const route of ["/healthz", "/api/rules"]) {
    assert.doesNotMatch((await page.goto(route)).headers()["content-type"], /html/);
  }
  await page.context().setOffline(true);
  for (const screen of ["/learn", "/sheet", "/"]) {
    const reply = await page.goto(screen);
    assert(reply.fromServiceWorker());
    assert.match(reply.headers()["content-security-policy"], /default-src 'self'/);
    await screenShown(page);
  }
  await sitDown(page);
  await playOut(page);
});

test("an update waits for the end of a deal, and comes whole at the first screen", async (t) => {
  const { host, page } = await install(t, { expectedErrors: noNetwork });
  await sitDown(page);
  const dealt = await hand(page);
  host.folder = newer;
  host.asked = [];
  assert.equal(await fetchUpdate(page), "installed");
  assert(!host.asked.some((name) => name.endsWith(".gz")), "a core that has not changed is not fetched again");
  await page.reload();
  assert.deepEqual(await hand(page), dealt);
  await page.evaluate(() => (window.uninterrupted = true));
  await playOut(page);
  assert(await page.evaluate(() => window.uninterrupted));
  await assertVersion(page, older);

  host.down = true;
  const table = page.url();
  await page.goBack();
  await page.waitForFunction(() => globalThis.newer);
  await assertVersion(page, newer);
  await until(async () => (await cacheNames(page)).length === 1);
  await page.goto(table);
  await page.locator("[data-result]").waitFor();
});

test("two tabs keep one version, and the next start has the new one", async (t) => {
  const { host, page } = await install(t);
  await sitDown(page);
  const dealt = await hand(page);
  host.folder = newer;
  assert.equal(await fetchUpdate(page), "installed");
  const second = await page.context().newPage();
  await second.goto(host.url);
  await coreStarted(second);
  await assertVersion(second, older);
  await assertVersion(page, older);
  assert(await second.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)));

  const table = page.url();
  await Promise.all([page.close(), second.close()]);
  const next = await page.context().newPage();
  await next.goto(host.url);
  await next.waitForFunction(() => globalThis.newer);
  await next.goto(table);
  await assertVersion(next, newer);
  assert.deepEqual(await hand(next), dealt);
});

const mishaps = {
  "a file is missing": (name, reply) => name.startsWith("app-") && reply.writeHead(404).end(),
  "a file breaks off": (name, reply, content) => name.startsWith("app-") && reply.end(content.subarray(0, -10)),
  "a picture is another version's": (name, reply) => name === "cards/EO.svg" && reply.end("<svg/>"),
  "a hotspot answers for the page": (name, reply) => name === "index.html" && reply.end("<h1>Log in</h1>"),
};

for (const [mishap, meddle] of Object.entries(mishaps)) {
  test(`when ${mishap}, the old version stays whole until the new one can be had`, async (t) => {
    const { host, page } = await install(t, { expectedErrors: noNetwork });
    Object.assign(host, { folder: newer, meddle });
    assert.equal(await fetchUpdate(page), "redundant");
    host.down = true;
    await page.reload();
    await sitDown(page);
    await assertVersion(page, older);

    Object.assign(host, { down: false, meddle: () => false });
    await until(async () => (await fetchUpdate(page).catch(() => "failed")) === "installed");
    await page.goBack();
    await page.waitForFunction(() => globalThis.newer);
    await assertVersion(page, newer);
  });
}

test("a cache that was deleted is filled again, and another site's is left alone", async (t) => {
  const { host, page } = await install(t, { expectedErrors: noNetwork });
  const [own] = await cacheNames(page);
  await page.evaluate((name) => Promise.all([caches.delete(name), caches.open("neighbour")]), own);
  await page.reload();
  await until(() => page.evaluate(async (url) => Boolean(await caches.match(url)), host.url));
  host.down = true;
  await page.reload();
  await sitDown(page);
  assert.deepEqual(await cacheNames(page), ["neighbour", own]);
});

test("over plain HTTP there is no installing, and both the server's page and the site play", async (t) => {
  for (const url of [site.url, (await startHost(t, older)).url]) {
    const page = await visit(t, { url: url.replace("127.0.0.1", "lan.test") });
    const secure = await page.evaluate(() => [navigator.serviceWorker, navigator.locks, crypto.subtle].some(Boolean));
    assert.equal(secure, false);
    await coreStarted(page);
    await sitDown(page);
    await page.reload();
    await playOut(page);
  }
});
