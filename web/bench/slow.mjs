// DevTools' throttling slows only a page's main thread. Stopping the whole process in short turns slows its workers too.
import { isMainThread, Worker, workerData } from "node:worker_threads";

const runMs = 2;

async function renderers(browser) {
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send("SystemInfo.getProcessInfo");
  await session.detach();
  return processInfo.filter(({ type }) => type === "renderer");
}

/** The milliseconds of all the renderers' threads so far. Unlike the clock, they hardly depend on the machine's load. */
export const processorTime = async (browser) =>
  1000 * (await renderers(browser)).reduce((sum, { cpuTime }) => sum + cpuTime, 0);

/** Lets the browser's renderers run for one part in `factor`. Resolves to the function that ends this. */
export async function slowDown(browser, factor) {
  const pids = (await renderers(browser)).map(({ id }) => id);
  const done = new Int32Array(new SharedArrayBuffer(4));
  const thread = new Worker(import.meta.filename, { workerData: { pids, factor, done } });
  const ended = new Promise((resolve) => thread.once("exit", resolve));
  return async () => {
    Atomics.store(done, 0, 1);
    await ended;
  };
}

function takeTurns({ pids, factor, done }) {
  const living = new Set(pids);
  function turn(signal, ms) {
    const start = performance.now();
    for (const pid of living) {
      try {
        process.kill(pid, signal);
      } catch {
        living.delete(pid);
      }
    }
    Atomics.wait(done, 0, 0, ms);
    return performance.now() - start;
  }
  // A turn may last longer than asked, so the pause follows the time that was really run.
  for (let ran = runMs; !Atomics.load(done, 0); ran = turn("SIGCONT", runMs)) turn("SIGSTOP", ran * (factor - 1));
}

if (!isMainThread) takeTurns(workerData);
