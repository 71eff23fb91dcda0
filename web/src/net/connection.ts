import { signal } from "@preact/signals";
import type { Action, View } from "../wire";
import { type Admission, fetchView, openSocket, sendAction, type Trouble } from "./api";
import { randomId } from "./random";

/** Sends an action, and resolves to whether the server took it. */
export type Act = (action: Action) => Promise<boolean>;

/** Jittered, so that a restarted server is not met by all its players at once. */
function backoffMs(failures: number): number {
  return Math.min(250 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);
}

/** Whether asking again, unchanged, can help. */
export function mayPass(trouble: Trouble): boolean {
  return trouble === "offline" || trouble === "storage" || trouble === "busy";
}

/** Keeps one seat's view current, through lost connections and server restarts, from `open` until `close`. */
export class Connection {
  readonly view = signal<View | undefined>(undefined);
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** Why the latest action was given up. Each refusal is a new object, so that a repeated one is shown again. */
  readonly refusal = signal<{ trouble: Trouble } | undefined>(undefined);
  /** Set for good, once the server has said that the ticket opens nothing. */
  readonly rejection = signal<"unknownTable" | "notSeated" | undefined>(undefined);

  private readonly closing = new AbortController();
  private socket?: WebSocket;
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
        this.accept(reply.body);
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
    socket.onmessage = (event) => {
      this.failures = 0;
      this.accept(JSON.parse(event.data));
    };
    socket.onclose = () => {
      this.retry = setTimeout(() => this.listen(), backoffMs(this.failures++));
      // A browser hides why a socket was refused; a plain request tells.
      void this.refresh();
    };
  }

  private hangUp(): void {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onclose = null;
    this.socket.close();
  }

  private async refresh(): Promise<void> {
    const known = this.view.value;
    const reply = await fetchView(this.ticket);
    if (!reply.trouble) this.accept(reply.body);
    // A failure is old news if a view has arrived meanwhile, and nothing would take its banner down.
    else if (this.view.value === known) this.report(reply.trouble);
  }

  private accept(view: View): void {
    this.trouble.value = undefined;
    if (view.seq >= (this.view.value?.seq ?? 0)) this.view.value = view;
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
