import { connect, createServer } from "node:net";

/** A link to the server that can drop all traffic, or only the answers, without closing. What was open then stays dead. */
export async function startLink(t, site) {
  const open = new Set();
  const link = { dropping: false, droppingAnswers: false };
  const proxy = createServer((near) => {
    const far = connect(new URL(site.url).port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      open.add(from);
      from.on("error", () => {});
      from.on("data", (data) => {
        near.dead ||= link.dropping || (link.droppingAnswers && from === far);
        if (!near.dead) to.write(data);
      });
    }
  });
  await new Promise((listening) => proxy.listen(0, "127.0.0.1", listening));
  t.after(() => {
    proxy.close();
    for (const socket of open) socket.destroy();
  });
  return Object.assign(link, { url: `http://127.0.0.1:${proxy.address().port}/` });
}
