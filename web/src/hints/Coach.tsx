import type { Advice } from "../coach/protocol";
import type { Reply } from "../net/api";
import type { Moment } from "../table/Table";

/** The hint button, the hint, and the aids: a table's overlay. */
export function Coach(_: { moment: Moment; ask: () => Promise<Reply<Advice>> }) {
  return null;
}
