// Measures the static site in Chromium as on a slow phone: node web/bench/phone.mjs [--deals 5] [--slow 4]. Not on Windows.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { parseArgs } from "node:util";
import { chromium } from "playwright-core";
import { coreStarted, findChromium, sitDown, sizes } from "../test/harness.mjs";
import { openReview, playDeal, startAtOnce, timeOfSum, watchThread } from "./probes.mjs";
import { processorTime, slowDown } from "./slow.mjs";

const { values } = parseArgs({
  options: { deals: { type: "string", default: "5" }, slow: { type: "string", default: "4" } },
});
const [deals, factor] = [Number(values.deals), Number(values.slow)];
if (!(deals >= 1 && factor >= 1)) throw new Error("--deals and --slow take a number from 1 up");
const starts = 5;
const bids = 4;

function report(name, times) {
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share) => `${Math.round(sorted[Math.ceil(share * sorted.length) - 1])} ms`;
  const tail = sorted.length >= 100 ? `, 99 % within ${at(0.99)}` : "";
  console.log(`${name.padEnd(36)} median ${at(0.5)}${tail}, longest ${at(1)} (of ${sorted.length})`);
}

async function host(folder) {
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = createServer(async (request, reply) => {
    const name = new URL(request.url, "http://host").pathname.replace(/\/$/, "/index.html");
    const file = await readFile(join(folder, name)).catch(() => undefined);
    reply.writeHead(file ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" }).end(file);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return server;
}

/** Each use starts the browser anew, with the same profile. */
async function inBrowser(use) {
  const context = await chromium.launchPersistentContext(join(folder, "profile"), {
    executablePath: findChromium(),
    baseURL,
    viewport: sizes.phone,
    hasTouch: true,
    locale: "en",
  });
  try {
    return await use(context.pages()[0], context.browser());
  } finally {
    await context.close();
  }
}

async function install(page) {
  await page.goto("/");
  await coreStarted(page);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.evaluate(() => localStorage.setItem("level", "expert"));
}

async function secondStart(page, browser) {
  await page.addInitScript(startAtOnce);
  const before = await processorTime(browser);
  await page.goto("/");
  return { time: await page.evaluate(() => window.firstCard), work: (await processorTime(browser)) - before };
}

/** A deal and the beginning of its review, in a core that has done nothing before. */
async function slowDeal(page, browser) {
  await page.goto("/");
  await coreStarted(page);
  const [worker] = page.workers();
  await worker.evaluate(timeOfSum);
  const atFullSpeed = await worker.evaluate(timeOfSum);
  const restore = await slowDown(browser, factor);
  try {
    const slowdown = (await worker.evaluate(timeOfSum)) / atFullSpeed;
    await sitDown(page);
    const watches = await Promise.all([page, worker].map((thread) => thread.evaluateHandle(watchThread)));
    const frames = await page.evaluate(playDeal);
    const [main, core] = await Promise.all(watches.map((watch) => watch.evaluate((started) => started.stop())));
    const before = await processorTime(browser);
    const review = await page.evaluateHandle(openReview, bids);
    const first = await review.evaluate(({ first }) => first);
    const work = (await processorTime(browser)) - before;
    return { slowdown, frames, main, core, first, work, several: await review.evaluate(({ several }) => several) };
  } finally {
    await restore();
  }
}

const folder = await mkdtemp(join(tmpdir(), "schafkopf-bench-"));
const server = await host(join(folder, "site"));
const baseURL = `http://127.0.0.1:${server.address().port}`;
try {
  const repository = join(import.meta.dirname, "../..");
  execFileSync("go", ["run", "./tools/site", "-out", join(folder, "site")], { cwd: repository, stdio: "inherit" });
  await inBrowser(install);
  server.close();

  const firstCards = [];
  while (firstCards.length < starts) firstCards.push(await inBrowser(secondStart));
  console.log("At full speed, with the host gone:");
  report(
    "second start to the first card",
    firstCards.map(({ time }) => time),
  );
  report(
    "  processor time",
    firstCards.map(({ work }) => work),
  );

  const runs = [];
  while (runs.length < deals) runs.push(await inBrowser(slowDeal));
  const all = (name) => runs.flatMap((run) => run[name]);
  console.log(`Slowed ${factor} times (a sum in the worker: ${all("slowdown").map((by) => by.toFixed(1))}):`);
  report("against experts: between frames", all("frames"));
  report("  the main thread's timer waits", all("main"));
  report("  the worker's timer waits", all("core"));
  report("review: tap to the first grade", all("first"));
  report("  processor time", all("work"));
  report(`review: tap to the first ${bids} grades`, all("several"));
} finally {
  server.close();
  await rm(folder, { recursive: true });
}
