import assert from "node:assert/strict";
import { after, test } from "node:test";
import { assertAccessible, startSite } from "./harness.mjs";

const site = await startSite();
after(site.stop);

async function openLobby(page) {
  await page.locator("[data-friends]").click();
  await page.locator("dialog input").first().fill("Anna");
  await page.keyboard.press("Enter");
  await page.locator("[data-link]").waitFor();
}

test("on loopback the lobby has no QR code, and says how to let friends in", async (t) => {
  const page = await site.open(t, { language: "de", size: "small" });
  await openLobby(page);
  assert.equal(await page.locator(".qr-code").count(), 0);
  assert.match(await page.locator("[data-loopback]").innerText(), /WLAN.*--lan.*Tunnel.*--public-url/s);
  await assertAccessible(page);
});

test("links begin with the server's public address, and keep their secrets", async (t) => {
  const page = await site.open(t);
  await page.route("**/api/address", (route) => route.fulfill({ json: { url: "https://karten.test", implied: true } }));
  await openLobby(page);
  assert.equal(await page.locator("[data-link]").inputValue(), `https://karten.test${new URL(page.url()).pathname}`);
  assert.equal(await page.locator(".qr-code").count(), 1);
  assert.equal(await page.locator("[data-loopback]").count(), 0);
  await page.goto("/you");
  await page.locator("[data-add-device]").click();
  assert.match(await page.locator("[data-link]").inputValue(), /^https:\/\/karten\.test\/#player=./);
});
