/** The worker in which the Go core runs. It is the host that internal/browser calls. */
import { runCore } from "./load";
import type { FromWorker, ToWorker } from "./messages";
import { listen, store } from "./store";

type Start = (id: number, head: string, body: Uint8Array) => void;
type Stop = (id: number) => void;

const tell = (message: FromWorker) => postMessage(message);

/** Bots write too, and no request would tell the page that theirs fail. */
async function callStore(method: keyof typeof store, argument: string): Promise<string> {
  const result = store[method](JSON.parse(argument) as never);
  const wrote = (stored: boolean) => () => tell({ kind: "wrote", stored });
  if (method === "commit") result.then(wrote(true), wrote(false));
  return JSON.stringify(await result);
}

const core = new Promise<{ start: Start; stop: Stop }>((ready) => {
  Object.assign(globalThis, {
    schafkopfHost: {
      ready(start: Start, stop: Stop, stores: boolean) {
        ready({ start, stop });
        tell({ kind: "ready", stores });
      },
      send: (id: number, status: number, contentType: string, text: string) =>
        tell({ kind: "part", id, status, contentType, text }),
      end: (id: number) => tell({ kind: "end", id }),
      store: callStore,
      listen,
    },
  });
});

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  if (data.kind === "load") {
    await runCore(data.urls).catch((cause) => console.warn("The core could not run:", cause));
    tell({ kind: "failed" });
  } else if (data.kind === "start") {
    (await core).start(data.id, JSON.stringify(data.head), data.body);
  } else {
    (await core).stop(data.id);
  }
});
