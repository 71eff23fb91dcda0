import { connect, createServer } from "node:net";
import { after, test } from "node:test";
import { sitDown, startSite } from "./harness.mjs";
import { roundsAt } from "./rounds.mjs";

const site = await startSite();
after(site.stop);

/** A link to the server that can drop all traffic without closing. What was open then stays dead. */
async function startLink(t) {
  const open = new Set();
  const link = { dropping: false };
  const proxy = createServer((near) => {
    const far = connect(new URL(site.url).port, "127.0.0.1");
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      open.add(from);
      from.on("error", () => {});
      from.on("data", (data) => {
        near.dead ||= link.dropping;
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

test("a link that drops all traffic gets a banner, and a new connection takes it down", async (t) => {
  const link = await startLink(t);
  const page = await site.open(t, { path: link.url, expectedErrors: /WebSocket|Failed to load/ });
  await sitDown(page);
  link.dropping = true;
  const banner = page.getByText("No connection to the server.");
  await banner.waitFor();
  link.dropping = false;
  await banner.waitFor({ state: "hidden" });
});

test("a sheet whose server has lost a row shows what is left, and says so", async (t) => {
  const { api } = roundsAt(site);
  const { sheet, token } = await api("sheets", undefined, { players: ["Anna", "Ben", "Cem", "Dora"] });
  const before = await api(`sheets/${sheet}`);
  await api(`sheets/${sheet}/rows`, token, { kind: "solo", declarers: ["Ben"], won: true });
  const page = await site.open(t, { path: `/sheet/${sheet}` });
  const amount = page.getByText("+150").first();
  await amount.waitFor();
  await page.route(/api\/sheets/, (route) => route.fulfill({ json: before }));
  await page.getByText("The server has lost the latest changes.").waitFor();
  await amount.waitFor({ state: "detached" });
});
