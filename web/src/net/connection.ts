import { signal } from "@preact/signals";
import type { Socket } from "../core/client";
import type { Action, View } from "../wire";
import { type Admission, fetchView, sendAction, type Trouble } from "./api";
import { randomId } from "./random";
import { openSocket } from "./transport";

/** Sends an action, and resolves to whether the server took it. */
export type Act = (action: Action) => Promise<boolean>;

/** Jittered, so that a restarted server is not met by all its players at once. */
function backoffMs(failures: number): number {
  return Math.min(250 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);
}

/** The server leaves a socket without a message for five seconds at most. */
const silenceMs = 6500;

/** Whether asking again, unchanged, can help. */
export function mayPass(trouble: Trouble): boolean {
  return trouble === "offline" || trouble === "storage" || trouble === "disk" || trouble === "busy";
}

/** Keeps one seat's view current, through lost connections and server restarts, from `open` until `close`. */
export class Connection {
  readonly view = signal<View | undefined>(undefined);
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** Why the latest action was given up or undone. Each refusal is a new object, so that a repeated one is shown again. */
  readonly refusal = signal<{ trouble: Trouble | "wentBack" } | undefined>(undefined);
  /** The trouble had lasted for seconds before it was noticed. */
  readonly overdue = signal(false);
  /** Set for good, once the server has said that the ticket opens nothing. */
  readonly rejection = signal<"unknownTable" | "notSeated" | undefined>(undefined);

  private readonly closing = new AbortController();
  private socket?: Socket;
  /** Opens the next socket, after this one has closed or has been silent. */
  private retry?: number;
  private failures = 0;

  constructor(private readonly ticket: Admission) {}

  open(): void {
    // A phone that slept or changed network may hold a dead socket without knowing it.
    const wake = () => document.hidden || this.listen();
    addEventListener("online", wake, { signal: this.closing.signal });
    document.addEventListener("visibilitychange", wake, { signal: this.closing.signal });
    this.listen();
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  /**
   * Sends the action until the server has answered it, and never rejects. Sending it again is safe:
   * it carries the `seq` that it was chosen at, or a remark an id, so the server takes it at most once. A newer view
   * is no answer: it may only show that another seat, asked at the same time, was quicker.
   */
  readonly act: Act = async (action) => {
    const seq = this.view.value?.seq;
    const sent = "say" in action ? { ...action, id: randomId() } : action;
    for (let failures = 0; seq !== undefined && !this.closed; failures++) {
      const reply = await sendAction(this.ticket, seq, sent);
      if (!reply.trouble) {
        this.accept(reply.body, seq);
        return true;
      }
      if (!mayPass(reply.trouble)) {
        if (reply.trouble !== "stale") this.refusal.value = { trouble: reply.trouble };
        await this.refresh();
        return false;
      }
      this.report(reply.trouble);
      await new Promise((resume) => setTimeout(resume, backoffMs(failures)));
    }
    return false;
  };

  private get closed(): boolean {
    return this.closing.signal.aborted;
  }

  private listen(): void {
    this.hangUp();
    const socket = openSocket(this.ticket);
    this.socket = socket;
    let floor = this.view.value?.seq ?? 0;
    this.awaitSignOfLife();
    socket.onmessage = (event) => {
      this.failures = 0;
      this.awaitSignOfLife();
      const message: View | { seq?: undefined } = JSON.parse(event.data);
      if (message.seq === undefined) return;
      this.accept(message, floor);
      floor = message.seq;
    };
    socket.onclose = () => {
      clearTimeout(this.retry);
      this.retry = setTimeout(() => this.listen(), backoffMs(this.failures++));
      // A browser hides why a socket was refused; a plain request tells.
      void this.refresh();
    };
  }

  /** A link that drops all traffic closes nothing, so silence is the only sign. */
  private awaitSignOfLife(): void {
    clearTimeout(this.retry);
    this.retry = setTimeout(() => {
      this.report("offline");
      this.overdue.value = true;
      this.listen();
    }, silenceMs);
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onclose = null;
    this.socket.onmessage = null;
    this.socket.close();
  }

  private async refresh(): Promise<void> {
    const known = this.view.value;
    const reply = await fetchView(this.ticket);
    if (!reply.trouble) this.accept(reply.body, known?.seq ?? 0);
    // A failure is old news if a view has arrived meanwhile, and nothing would take its banner down.
    else if (this.view.value === known) this.report(reply.trouble);
  }

  /**
   * An older view has only been overtaken on its way, unless it is below `floor`, which the server had reached
   * before it was asked for this one. Then its database has lost moves, and the table goes on from before them.
   */
  private accept(view: View, floor: number): void {
    this.trouble.value = undefined;
    this.overdue.value = false;
    if (view.seq < floor) this.refusal.value = { trouble: "wentBack" };
    if (view.seq < floor || view.seq >= (this.view.value?.seq ?? 0)) this.view.value = view;
  }

  private report(trouble: Trouble): void {
    if (trouble === "unknownTable" || trouble === "notSeated") {
      this.rejection.value = trouble;
      this.close();
    } else {
      this.trouble.value = trouble;
      if (trouble === "fault") this.close();
    }
  }
}
