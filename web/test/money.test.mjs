import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";

const bundle = await build({ entryPoints: [`${import.meta.dirname}/../src/ui/money.ts`], format: "esm", write: false });
const { moneyIn, parseMoney } = await import(`data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`);

test("amounts are hundredths, whatever the currency's own digits", () => {
  assert.equal(moneyIn("de", "EUR").plain(20), "0,20\u00a0€");
  assert.equal(moneyIn("en", "JPY").signed(-150), "−¥1.50");
  assert.equal(moneyIn("de").signed(20), "+20");
});

test("money is read as people type it, or not at all", () => {
  for (const text of ["0,20", "0.2", ",2", "20 ct", "20ct", "0,20 €", "€0.20", " 0,20 Euro "])
    assert.equal(parseMoney(text, "EUR"), 20, text);
  for (const text of ["2", "2,-", "kr 2", "200 øre"]) assert.equal(parseMoney(text, "NOK"), 200, text);
  for (const text of ["", "0,205", "1.000", "1,5 ct", "$2", "2 3", "1e3", "--1", "€", "1,2,3"])
    assert.equal(parseMoney(text, "EUR"), undefined, text);
  assert.deepEqual(
    ["20", "−5", "0,20", "20 ct"].map((text) => parseMoney(text)),
    [20, -5, undefined, undefined],
  );
});

test("fuzz: what is written reads back, and any other text gives a whole number or nothing", () => {
  let seed = 1;
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return seed % bound;
  };
  const letters = "0123456789.,-+ '€ctkr";
  for (let i = 0; i < 1000; i++) {
    const currency = ["EUR", "NOK", "JPY", undefined][below(4)];
    const amount = below(2e6) - 1e6;
    const { signed, bare } = moneyIn(["de", "en", "nb"][below(3)], currency);
    for (const text of [signed(amount), bare(amount)]) assert.equal(parseMoney(text, currency), amount, text);
    const noise = Array.from({ length: below(8) }, () => letters[below(letters.length)]).join("");
    assert(Number.isSafeInteger(parseMoney(noise, currency) ?? 0), noise);
  }
});
