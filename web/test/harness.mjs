// Runs the built page (dist/) in Chromium against the test server, which is the real one plus rigged deals.
import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import axeCore from "axe-core";
import { chromium } from "playwright-core";

const repository = join(import.meta.dirname, "../..");

export const sizes = {
  small: { width: 360, height: 640 },
  phone: { width: 390, height: 844 },
  landscape: { width: 640, height: 360 },
  desktop: { width: 1280, height: 800 },
};

/** Matches the address of a table's socket, whatever its query. */
export const sockets = /\/socket(\?|$)/;

export function findChromium() {
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const found = process.env.CHROMIUM ?? onPath.find(existsSync);
  assert(found, "Install Chromium, or name its program in $CHROMIUM");
  return found;
}

/** With SCHAFKOPF_FRONT=worker there is no server: the page lies on a static host, and its worker answers. */
export const inWorker = process.env.SCHAFKOPF_FRONT === "worker";

/** The options of a test that is about the network, or needs several people. */
export const needsServer = { skip: inWorker && "needs a server" };

export async function startServer(flags = []) {
  const folder = await mkdtemp(join(tmpdir(), "schafkopf-test-"));
  const program = join(folder, "server");
  // Unlike `go build`, `go run` keeps what it has linked, so the next test file need only copy it.
  await promisify(execFile)("go", ["run", "-exec", "cp", "./web/test/server", program], { cwd: repository });
  const child = spawn(program, flags, { cwd: repository, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  assert.equal(typeof line, "string", "the test server stopped before it printed its address");
  return {
    url: `http://${line.match(/[\w.]+:\d+/)[0]}`,
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true });
    },
  };
}

/** Queues the next deal: {hands, calls?, contract?, plays?}. Bots follow it while the deal matches. */
export async function rig(server, game) {
  const reply = await fetch(`${server.url}/rig`, { method: "POST", body: JSON.stringify(game) });
  assert(reply.ok, `rigging failed: ${await reply.text()}`);
}

/**
 * Starts a server and a browser for one test file, whose tests run in turn:
 *
 *     const site = await startSite();
 *     after(site.stop);
 *     test("…", async (t) => {
 *       await site.rig({ hands, calls });
 *       const page = await site.open(t, { size: "small", language: "de" });
 *       await sitDown(page);
 *     });
 *
 * With `core` the page has both the server and the core, and with `front: "worker"` the core alone.
 */
export async function startSite({ core, flags = [], front = process.env.SCHAFKOPF_FRONT } = {}) {
  const executablePath = findChromium();
  const server = await startServer([...flags, ...(core ? ["-core"] : front === "worker" ? ["-static"] : [])]);
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-quic"];
  // Unlike loopback's own names, this one is no secure origin: it is as the home network.
  args.push("--host-resolver-rules=MAP lan.test 127.0.0.1", "--no-proxy-server");
  const browser = await chromium.launch({ executablePath, args }).catch(async (error) => {
    await server.stop();
    throw error;
  });

  /** Puts the server's clock forward, as in "7h". */
  async function skip(by) {
    const reply = await fetch(`${server.url}/skip?by=${by}`, { method: "POST" });
    assert(reply.ok, `skipping failed: ${await reply.text()}`);
  }

  // A device has a database of its own. What a test asks before it has a page is stored on a spare one, and copied from there.
  let latest;
  let spare;

  async function api(route, init) {
    if (!inWorker) return fetch(`${server.url}/api/${route}`, init);
    if (latest && !latest.isClosed()) return askFront(latest, route, init);
    if (!spare) {
      spare = await browser.newPage({ serviceWorkers: "block" });
      await spare.addInitScript(exposeWorker);
      await spare.goto(server.url);
    }
    return askFront(spare, route, init);
  }

  async function prepared() {
    const stored = await spare?.context().storageState({ indexedDB: true });
    await spare?.close();
    spare = undefined;
    return stored?.origins[0].indexedDB;
  }

  /**
   * Opens a page in a fresh profile, which closes with the test `t` and fails it on any console error
   * that `expectedErrors` does not match. `language` is the browser's; `settings` are those of src/settings.ts.
   */
  async function open(
    t,
    {
      size = "phone",
      language = "en",
      settings = {},
      path = "/",
      expectedErrors,
      serviceWorkers = core ? "allow" : "block",
    } = {},
  ) {
    const chosen = { pace: "instant", sound: false, reducedMotion: true, ...settings };
    const localStorage = Object.entries(chosen).map(([name, value]) => ({ name, value: String(value) }));
    const context = await browser.newContext({
      baseURL: server.url,
      viewport: sizes[size] ?? size,
      hasTouch: size !== "desktop",
      locale: language,
      serviceWorkers,
      storageState: { cookies: [], origins: [{ origin: server.url, localStorage, indexedDB: await prepared() }] },
    });
    if (inWorker) await context.addInitScript(exposeWorker);
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => {
      if (message.type() !== "error" || expectedErrors?.test(message.text())) return;
      // Chromium guesses this address for a document that names no icon, such as /healthz.
      if (message.location().url.endsWith("/favicon.ico")) return;
      errors.push(`${message.text()} (${message.location().url})`);
    });
    t.after(async () => {
      await context.close();
      assert.deepEqual(errors, [], "console errors");
    });
    await page.goto(path);
    await screenFetched(page);
    latest = page;
    return page;
  }

  /** Starts a browser of its own on the profile in a folder, which outlasts it. */
  const launch = (profile, options) =>
    chromium.launchPersistentContext(profile, {
      executablePath,
      args,
      viewport: sizes.phone,
      locale: "en",
      ...options,
    });

  async function stop() {
    await browser.close();
    await server.stop();
  }

  return { url: server.url, rig: (game) => rig(server, game), skip, api, open, launch, stop };
}

/** Waits for the texts and the screen's code, which come after the load event. */
export const screenFetched = (page) =>
  page.waitForFunction(() => !document.querySelector("#app:empty, [data-fetching]"));

/** Waits until the page's core runs. */
export const coreStarted = (page) => page.locator("html[data-core]").waitFor({ state: "attached" });

/** Runs in the page, and lets a test speak to its worker with ids that the page never uses. */
function exposeWorker() {
  let lastId = 0;
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      const paths = new Map();
      const post = this.postMessage.bind(this);
      this.postMessage = (message) => {
        post(message);
        paths.set(message.id, message.head?.Path);
        this.dispatchEvent(new MessageEvent("sent", { data: message }));
      };
      window.nextSent = (pattern) =>
        new Promise((resolve) => {
          this.addEventListener(
            "sent",
            ({ data }) => pattern.test(data.head?.Path) && resolve(new TextDecoder().decode(data.body)),
          );
        });
      window.nextPart = (pattern) =>
        new Promise((resolve) => {
          this.addEventListener(
            "message",
            ({ data }) => data.text && pattern.test(paths.get(data.id)) && resolve(data),
          );
        });
      window.askWorker = (head, body) =>
        new Promise((resolve) => {
          const id = --lastId;
          this.addEventListener("message", ({ data }) => data.id === id && resolve(data));
          this.postMessage({ kind: "start", id, head, body: new TextEncoder().encode(body) });
        });
    }
  };
}

/** As `fetch` of a route, sent to what answers the page: the server, or its worker. */
export async function askFront(page, route, { method = "GET", headers = {}, body } = {}) {
  if (!inWorker) return fetch(new URL(`/api/${route}`, page.url()), { method, headers, body });
  const { pathname, searchParams } = new URL(`/api/${route}`, page.url());
  const head = {
    Method: method,
    Path: pathname,
    Query: Object.fromEntries(searchParams),
    Headers: Object.fromEntries(new Headers(headers)),
  };
  await page.waitForFunction(() => window.askWorker);
  const { status, text } = await page.evaluate(([head, body]) => window.askWorker(head, body), [head, body]);
  return new Response(text, { status });
}

/** The JSON of the next request that the page sends to a route. */
export async function nextRequest(page, route) {
  if (!inWorker) return (await page.waitForRequest(route)).postDataJSON();
  return JSON.parse(await page.evaluate((route) => window.nextSent(route), route));
}

/** The JSON of the next reply that the page gets from a route. */
export async function nextReply(page, route) {
  if (!inWorker) return (await page.waitForResponse(route)).json();
  return JSON.parse((await page.evaluate((route) => window.nextPart(route), route)).text);
}

/** The screen that a page shows, as in "/t/TABLE". */
export function screenOf(page) {
  const { pathname, search } = new URL(page.url());
  return search.startsWith("?/") ? search.slice(1) : pathname;
}

/** Taps the first screen's start button, and waits for the table. */
export async function sitDown(page) {
  await page.locator("[data-start]").click();
  await page.locator("[data-phase]").waitFor();
}

/** Fails on anything that axe-core finds on the page as it stands. */
export async function assertAccessible(page) {
  await page.evaluate(axeCore.source);
  const { violations } = await page.evaluate(() => axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`),
  );
  assert.deepEqual(found, []);
}
