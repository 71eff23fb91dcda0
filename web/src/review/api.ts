import { call, type Reply, type Trouble, troubleOf } from "../net/api";
import { alsoToServer, send } from "../net/transport";
import type { Fault, GradeLine, Import, ImportNote, Review } from "../wire";

const maxUpload = 4 << 20;
/** Even a busy server grades a decision in this time, so a stream that is silent for longer has lost its link. */
const silenceMs = 20_000;

/** The same game has the same link everywhere, but a link that is passed on leads to the server. */
export async function fetchReview(review: string): Promise<Reply<Review>> {
  const reply = await call("GET /api/reviews/{review}", { path: { review } });
  if (reply.trouble) return reply;
  const { game, decisions, knocks = [] } = reply.body;
  alsoToServer("/api/reviews", { game });
  // The page finds every decision, and so a knock too, at its index.
  return { body: { ...reply.body, decisions: [...decisions, ...knocks] } };
}

/** A file goes as it is, since the server tells its encoding. What holds no game comes back as skipped. */
export async function readRecords(source: Blob): Promise<Reply<Import>> {
  if (source.size > maxUpload) return { trouble: "tooLarge" };
  try {
    const reply = await send("/api/records", { method: "POST", body: source });
    if (reply.ok) return { body: await reply.json() };
    const { error }: { error: Fault } = await reply.json();
    if (error.text) {
      const fault: ImportNote = { code: error.cause ?? error.code, message: error.message, game: 0, text: error.text };
      return { body: { games: [], skipped: [error.message], faults: [fault], warnings: [] } };
    }
    return { trouble: troubleOf(reply.status) };
  } catch {
    return { trouble: "offline" };
  }
}

/** Passes on each line as it comes. Returns the trouble if the stream ends before its last line. */
export async function streamGrades(
  review: string,
  signal: AbortSignal,
  onNews: (news: GradeLine) => void,
): Promise<Trouble | undefined> {
  const ended = new AbortController();
  const end = () => ended.abort();
  signal.addEventListener("abort", end);
  let silence = setTimeout(end, silenceMs);
  try {
    const reply = await send(`/api/reviews/${review}/grades`, { signal: ended.signal });
    if (!reply.ok || !reply.body) return troubleOf(reply.status);
    const reader = reply.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    let last: GradeLine | undefined;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(silence);
      silence = setTimeout(end, silenceMs);
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines) {
        last = JSON.parse(line) as GradeLine;
        onNews(last);
      }
    }
    return last && "turning_points" in last ? undefined : "offline";
  } catch {
    return "offline";
  } finally {
    clearTimeout(silence);
  }
}
