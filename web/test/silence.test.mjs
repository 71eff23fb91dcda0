import { after, test } from "node:test";
import { sitDown, startSite } from "./harness.mjs";
import { startLink } from "./link.mjs";
import { roundsAt } from "./rounds.mjs";

const site = await startSite();
after(site.stop);

test("a link that drops all traffic gets a banner, and a new connection takes it down", async (t) => {
  const link = await startLink(t, site);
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
