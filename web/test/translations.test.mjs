import assert from "node:assert/strict";
import { test } from "node:test";
import { build } from "esbuild";
import { languages as plugin } from "../languages.mjs";

const bundle = await build({
  entryPoints: ["virtual:languages"],
  plugins: [plugin],
  bundle: true,
  format: "esm",
  write: false,
});
const offered = (await import(`data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`)).languages;
const languages = {};
for (const [code, { load }] of Object.entries(offered)) languages[code] = (await load()).texts;

/** Stands in for any argument of a text: it has every property, and prints as "7". */
const anything = new Proxy(() => anything, { get: (_, key) => (key === Symbol.toPrimitive ? () => "7" : anything) });

/** Every text below `value`, by its path. */
function flatten(value, path = "") {
  if (typeof value === "function") return flatten(value(...Array(8).fill(anything)), `${path}()`);
  if (value === null || typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));
}

function gaps(all) {
  const flat = Object.entries(all).map(([language, texts]) => [language, new Map(flatten(texts))]);
  const paths = new Set(flat.flatMap(([, texts]) => [...texts.keys()]));
  const english = new Map(flatten(all.en));
  return flat.flatMap(([language, texts]) =>
    [...paths].flatMap((path) => {
      const text = String(texts.get(path) ?? "").trim();
      if (text === "") return `${language}${path} is missing`;
      const copied = language !== "en" && text.split(" ").length > 4 && text === english.get(path);
      return copied ? `${language}${path} is still English` : [];
    }),
  );
}

test("missing, empty and untranslated texts are noticed", () => {
  const en = { a: "A", list: ["one", "two"], say: (n) => `${n}`, long: "this is a whole sentence" };
  const de = { ...en, a: " ", long: "das ist ein ganzer Satz" };
  const nb = { ...en, list: ["en"], say: () => "" };
  assert.deepEqual(gaps({ en, de, nb }), [
    "de.a is missing",
    "nb.list.1 is missing",
    "nb.say() is missing",
    "nb.long is still English",
  ]);
});

test("the folders give the languages", () => {
  assert.deepEqual(
    ["en", "de", "nb"].map((code) => languages[code].language.name),
    ["English", "Deutsch", "Norsk"],
  );
});

// `language` holds a name and browser tags, which are no translation, and a dialect is one language's own.
for (const feature of Object.keys(languages.en).filter((key) => key !== "language" && key !== "dialect")) {
  test(`${feature} is complete in every language`, () => {
    const all = Object.entries(languages).map(([code, texts]) => [code, texts[feature]]);
    assert.deepEqual(gaps(Object.fromEntries(all)), []);
  });
}
