/** The page's side of the Go core, which runs in a worker. */
import { effect, signal } from "@preact/signals";
import { core, workerUrl } from "../deployment";
import type { FromWorker, Part, RequestHead, ToWorker } from "./messages";

/** The core is running, and can store. */
export const coreReady = signal(false);

/** The latest write to the device failed, so its storage is full or blocked. */
export const deviceFull = signal(false);

effect(() => void document.documentElement.toggleAttribute("data-core", coreReady.value));

interface Listener {
  part(part: Part): void;
  /** `failed` if the core itself has ended. */
  end(failed: boolean): void;
}

const listeners = new Map<number, Listener>();
let worker: Worker | undefined;
let lastId = 0;

/** The next request starts another worker, which finds all in the database. */
function fail(): void {
  worker?.terminate();
  worker = undefined;
  coreReady.value = false;
  const waiting = [...listeners.values()];
  listeners.clear();
  for (const listener of waiting) listener.end(true);
}

function hear({ data }: MessageEvent<FromWorker>): void {
  if (data.kind === "ready") coreReady.value = data.stores;
  else if (data.kind === "wrote") deviceFull.value = !data.stored;
  else if (data.kind === "failed") fail();
  else if (data.kind === "part") listeners.get(data.id)?.part(data);
  else {
    listeners.get(data.id)?.end(false);
    listeners.delete(data.id);
  }
}

const tell = (message: ToWorker) => worker?.postMessage(message);

/** Starts the core, unless it runs or there is none. Nothing waits for it but the requests that are sent to it. */
export function startCore(): void {
  if (worker || !core) return;
  worker = new Worker(workerUrl, { type: "module" });
  worker.onmessage = hear;
  worker.onerror = fail;
  tell({ kind: "load", urls: core });
}

/** Returns what stops the request. */
function ask(request: Request, body: Uint8Array, listener: Listener): () => void {
  startCore();
  if (!worker) throw new TypeError("This page has no core");
  const { pathname, searchParams } = new URL(request.url);
  const head: RequestHead = {
    Method: request.method,
    Path: pathname,
    Query: Object.fromEntries(searchParams),
    Headers: Object.fromEntries(request.headers),
  };
  const id = ++lastId;
  listeners.set(id, listener);
  tell({ kind: "start", id, head, body });
  return () => listeners.delete(id) && tell({ kind: "stop", id });
}

let askedToPersist = false;

/** Firefox asks the person, so this waits until he has something to lose: a table or a sheet. */
function askToPersist({ method, url }: Request): void {
  if (askedToPersist || method === "GET" || !/\/api\/(tables|sheets)/.test(url)) return;
  askedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/** As `fetch` of a route, but answered by the core. */
export async function coreFetch(path: string, { signal, ...init }: RequestInit = {}): Promise<Response> {
  const request = new Request(path, init);
  askToPersist(request);
  const body = new Uint8Array(await request.arrayBuffer());
  signal?.throwIfAborted();
  return new Promise((resolve, reject) => {
    let reply: Response | undefined;
    let stream: ReadableStreamDefaultController<Uint8Array>;
    const parts = new ReadableStream<Uint8Array>({
      start(controller) {
        stream = controller;
      },
      cancel: () => stop(),
    });
    function breakOff(reason: unknown) {
      stop();
      reject(reason);
      stream.error(reason);
    }
    const abort = () => breakOff(signal?.reason);
    const stop = ask(request, body, {
      part({ status, contentType, text }) {
        stream.enqueue(new TextEncoder().encode(text));
        reply ??= new Response(parts, { status, headers: { "Content-Type": contentType } });
        resolve(reply);
      },
      end(failed) {
        signal?.removeEventListener("abort", abort);
        if (failed) breakOff(new TypeError("The core has ended"));
        else stream.close();
      },
    });
    signal?.addEventListener("abort", abort);
  });
}

/** What the page needs of a WebSocket. */
export interface Socket {
  onmessage: ((event: MessageEvent<string>) => void) | null;
  onclose: ((event: CloseEvent) => void) | null;
  close(): void;
}

const heartbeatMs = 2000;

/** As a table's socket, but fed by the core. A busy worker is no lost link, so the heartbeat comes from here. */
export function coreSocket(path: string, token?: string): Socket {
  const deliver = (data: string) => socket.onmessage?.(new MessageEvent("message", { data }));
  const heartbeat = setInterval(() => deliver("{}"), heartbeatMs);
  const request = new Request(path, { headers: token ? { Authorization: `Bearer ${token}` } : {} });
  const stop = ask(request, new Uint8Array(), {
    part: ({ status, text }) => status === 200 && deliver(text),
    end() {
      clearInterval(heartbeat);
      socket.onclose?.(new CloseEvent("close"));
    },
  });
  const socket: Socket = {
    onmessage: null,
    onclose: null,
    close() {
      clearInterval(heartbeat);
      stop();
    },
  };
  return socket;
}
