import assert from "node:assert/strict";
import { after, test } from "node:test";
import { sitDown, startSite } from "./harness.mjs";
import { call, declare, everyContract, play } from "./table-deals.mjs";

const site = await startSite();
after(site.stop);

/** As in Safari, a context runs only once it is resumed inside a tap, and a phone call interrupts it. */
function soundAsInSafari() {
  Object.assign(window, { audioState: "suspended", notes: [] });
  Object.defineProperty(AudioContext.prototype, "state", { get: () => audioState });
  AudioContext.prototype.resume = async () => {
    if (["click", "keydown"].includes(window.event?.type)) audioState = "running";
  };
  OscillatorNode.prototype.start = () => notes.push(audioState);
  OscillatorNode.prototype.stop = () => {};
}

test("a tap lets the turn's chime sound, also after an interruption", async (t) => {
  await site.rig(everyContract);
  const page = await site.open(t, { settings: { sound: true } });
  await page.addInitScript(soundAsInSafari);
  await page.reload();
  await sitDown(page);
  await page.locator('[data-call="rufspiel"]').waitFor();
  await page.evaluate(() => void Object.assign(window, { audioState: "interrupted", notes: [] }));
  await page.locator('[data-call="rufspiel"]').click();
  await page.locator('[data-contract="rufspiel-S"]').click();
  await page.waitForFunction(() => notes.length > 0);
  assert.deepEqual(await page.evaluate(() => [audioState, ...new Set(notes)]), ["running", "running"]);
});

test("dealing, playing and gathering each sound their own way, until that is turned off", async (t) => {
  await site.rig(everyContract);
  const page = await site.open(t, { settings: { cardSounds: true, pace: "fast" } });
  await page.addInitScript(() => {
    window.bursts = [];
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "running" });
    Object.defineProperty(BaseAudioContext.prototype, "currentTime", { get: () => performance.now() / 1000 });
    AudioBufferSourceNode.prototype.start = (_at, _offset, length) => bursts.push(Math.round(length * 1000));
  });
  const heard = () => page.evaluate(() => [...new Set(bursts.splice(0))]);
  await page.reload();
  await sitDown(page);
  await call(page, "rufspiel");
  const dealing = await heard();
  await declare(page, "rufspiel-S");
  await play(page, "EO");
  await page.locator('[data-played="EO"]').waitFor();
  await page.waitForFunction(() => bursts.length > 0);
  const playing = await heard();
  await page.locator("[data-last-trick]:enabled").waitFor();
  const gathering = (await heard()).filter((length) => !playing.includes(length));
  assert.equal(new Set([dealing, playing, gathering].filter((sound) => sound.length).map(String)).size, 3);

  await page.locator("[data-menu]").click();
  await page.locator('[data-settings="senses"] summary').click();
  await page.getByRole("switch", { name: "Sound of the cards" }).click();
  await page.keyboard.press("Escape");
  await play(page, "GO");
  await page.locator("[data-winner]").waitFor();
  assert.deepEqual(await heard(), []);
});
