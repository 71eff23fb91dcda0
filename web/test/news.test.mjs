// What happens around the deal is announced, and no link leaves a running deal without asking.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, sockets, startSite } from "./harness.mjs";
import { gone, roundsAt, see } from "./rounds.mjs";

const site = await startSite();
after(site.stop);
const { api, gather } = roundsAt(site);

const told = (page, words) => see(page, `[aria-live] [data-news] :text("${words}")`);

test("arrivals, departures, the last round and a new host are announced", async (t) => {
  const round = await gather(["Anna", "Kari", "Sepp"]);
  await round.open(t, 0);
  const [kari, sepp] = [await round.open(t, 1), await round.open(t, 2)];
  await api(`tables/${round.table}/seats`, undefined, { name: "Ola" });
  await told(kari, "Ola has arrived, and plays from the next deal");
  await round.act(0, { last_round: true });
  await told(kari, "The last round has been called");
  await round.act(0, { last_round: false });
  await told(kari, "The last round is cancelled");
  await assertAccessible(kari);
  await round.act(0, { free: (await round.view(0)).players.find(({ name }) => name === "Sepp").chair });
  await told(sepp, "The host has freed your seat");
  await told(kari, "Sepp has left the table");
  await round.act(0, { leave: true });
  await told(kari, "You are the host now");
  await told(sepp, "Kari is the host now");
});

test("a link asks before it leaves a running deal among people", async (t) => {
  const round = await gather(["Anna", "Kari"]);
  const page = await round.open(t, 0);
  await page.click("[data-menu]");
  await page.click(".settings-leave a");
  await page.click("[data-stay]");
  await gone(page, "[data-leave-warning]");
  await page.click("[data-open-sheet]");
  await page.click(".season-link");
  await see(page, "[data-leave-warning]");
  assert.equal(new URL(page.url()).pathname, round.path);
  await page.click("[data-leave-anyway]");
  await page.waitForURL(`**/sheet/${round.table}`);
});

test("a weakened expert is named, and a last deal that is dealt again is counted", async (t) => {
  const round = await gather(["Anna"]);
  const page = await round.open(t, 0);
  await page.routeWebSocket(sockets, (socket) =>
    socket.connectToServer().onMessage((message) => {
      const view = JSON.parse(message);
      if (view.players) {
        Object.assign(view.players[1], { bot: "expert", played_as: "club" });
        view.deal = 6;
        view.evening.last_deal = 5;
      }
      socket.send(JSON.stringify(view));
    }),
  );
  await page.reload();
  await told(page, "The server is busy, so an expert is playing as a club player");
  await see(page, '.plate [data-presence="played_as"]');
  assert.match(await page.locator(".slate-deal").innerText(), /^Deal 6\/6/);
});
