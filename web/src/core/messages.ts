/** What the page and its worker say to each other. */

export interface CoreUrls {
  wasm: string;
  runtime: string;
}

/** The parts of an HTTP request, as internal/browser reads them. */
export interface RequestHead {
  Method: string;
  Path: string;
  Query: Record<string, string>;
  Headers: Record<string, string>;
}

export type ToWorker =
  | { kind: "load"; urls: CoreUrls }
  | { kind: "start"; id: number; head: RequestHead; body: Uint8Array }
  | { kind: "stop"; id: number };

/** A reply, or one of a stream of them. */
export interface Part {
  status: number;
  contentType: string;
  text: string;
}

export type FromWorker =
  | { kind: "ready"; stores: boolean }
  | { kind: "failed" }
  | { kind: "wrote"; stored: boolean }
  | ({ kind: "part"; id: number } & Part)
  | { kind: "end"; id: number };
