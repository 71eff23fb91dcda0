/** Installs the service worker, and moves to a new version when nothing is lost by a reload. */
import { base, version } from "../deployment";
import { path } from "../router";
import { unsaved } from "../storage";

/** How long taps are held back for a new version to take over. After that it waits for the next calm moment. */
const patienceMs = 3000;

const quietMs = 400;

/** True once another version's service worker has taken over this page. */
let outdated = false;

/** No tap or key since this screen appeared. */
let untouched = true;

function touch(): void {
  untouched = false;
}

function isCalm(): boolean {
  const idle = untouched || (document.hidden && !document.querySelector("dialog[open]"));
  return path.peek() === "/" && idle && !unsaved.peek();
}

/** Chromium stops the old worker to let the new one in. A request just then restarts it, and delays that by half a minute. */
async function requestsEnded(): Promise<void> {
  let requests = 0;
  const observer = new PerformanceObserver(() => requests++);
  observer.observe({ type: "resource" });
  do {
    requests = 0;
    await Promise.allSettled([document.fonts.ready, ...[...document.images].map((image) => image.decode())]);
    await new Promise((resolve) => setTimeout(resolve, quietMs));
  } while (requests > 0 && isCalm());
  observer.disconnect();
}

/** Another tab may be in the middle of a deal, and only a service worker can count the tabs. */
function takeOverIfAlone(waiting: ServiceWorker): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: alone }) => {
    if (!alone || !isCalm()) return;
    document.body.inert = true;
    setTimeout(() => document.body.removeAttribute("inert"), patienceMs);
    waiting.postMessage("take over");
  };
  waiting.postMessage("alone?", [port2]);
}

async function updateIfCalm(): Promise<void> {
  const waiting = (await navigator.serviceWorker.getRegistration(base))?.waiting;
  if (!isCalm()) return;
  if (outdated) location.reload();
  else if (waiting && navigator.serviceWorker.controller) {
    await requestsEnded();
    takeOverIfAlone(waiting);
  }
}

/** A failed download is tried again at the next call. */
async function lookForUpdate(): Promise<void> {
  if (!navigator.onLine || document.hidden) return;
  try {
    await (await navigator.serviceWorker.register(`${base}service-worker.js`)).update();
  } catch (cause) {
    console.warn("The page could not be stored or updated:", cause);
  }
}

/** Does nothing without a core, nor over plain HTTP, where browsers have no service workers. */
export function install(): void {
  if (!version || !navigator.serviceWorker) return;
  const workers = navigator.serviceWorker;
  let controlled = Boolean(workers.controller);
  // Where storage is blocked, the browser refuses even to say what is registered.
  const update = () => void updateIfCalm().catch(() => {});
  workers.controller?.postMessage({ started: version });
  workers.addEventListener("controllerchange", () => {
    outdated = controlled;
    controlled = true;
    update();
  });
  for (const input of ["pointerdown", "keydown", "click"]) {
    addEventListener(input, touch, { capture: true });
  }
  path.subscribe(() => {
    untouched = true;
    update();
  });
  document.addEventListener("visibilitychange", update);
  document.addEventListener("visibilitychange", lookForUpdate);
  addEventListener("online", lookForUpdate);
  if (document.readyState === "complete") void lookForUpdate();
  else addEventListener("load", lookForUpdate);
}
