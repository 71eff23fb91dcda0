import assert from "node:assert/strict";
import { after, test } from "node:test";
import { sitDown, startSite } from "./harness.mjs";
import { everyContract } from "./table-deals.mjs";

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
