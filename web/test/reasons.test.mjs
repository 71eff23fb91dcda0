// The sentence under a result, where the rules move a threshold or pay less than usual.
import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";

const resolveDir = join(import.meta.dirname, "../src");
const contents = 'import { reasons } from "./texts/en/reasons"; export const texts = () => ({ reasons });';
const english = {
  name: "english",
  setup: (bundler) => bundler.onLoad({ filter: /i18n.language\.ts$/ }, () => ({ contents, resolveDir })),
};
const entryPoints = [join(resolveDir, "result/reasons.ts")];
const bundle = await build({ entryPoints, plugins: [english], bundle: true, format: "esm", write: false });
const { explain } = await import(`data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`);

const muss = { needs: { out_of_schneider: 30, win: 60, schneider: 90 } };
const even = { crosswise: true, needs: { out_of_schneider: 31, win: 61, schneider: 90, tie: true } };

for (const [reason, side, facts, expected] of [
  ["declarers_61", 60, muss, /needs 60 points to win, and took 60/],
  ["declarers_61", 89, muss, /short of Schneider.* needs 90 for that, and took 89/],
  ["defence_60", 59, muss, /defence needs 61 points to win, and took 61/],
  ["defence_60", 30, muss, /short of Schneider.* needs 91 for that, and took 90/],
  ["defence_60", 60, { crosswise: true }, /the side that needed 61 points loses/],
  ["defence_60", 50, even, /winners needed 61 points, and took 70/],
  ["defence_schneider", 30, even, /winners needed 90 points for that, and took 90/],
  ["draw", 60, even, /nobody pays/],
  ["declarers_schwarz", 120, { unpaid: true }, /took 120\. These rules pay nothing for Schneider/],
  ["tie_highest_trump", 40, { tieByTrump: true }, /40 points, so the one who took the highest trump/],
]) {
  test(`${reason} with ${side} points`, () => {
    assert.match(explain(reason, { side, rest: 120 - side, ...facts }), expected);
  });
}
