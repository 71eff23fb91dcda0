import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build } from "esbuild";

const src = join(import.meta.dirname, "../src");
const modules = readdirSync(src, { recursive: true }).filter(
  (file) => /\.tsx?$/.test(file) && /= defineTexts\b/.test(readFileSync(join(src, file), "utf8")),
);

// As much of a browser as language.ts needs to load.
Object.assign(globalThis, { localStorage: { getItem: () => null }, document: { documentElement: {} } });
globalThis.navigator ??= { languages: [] };

/** Stands in for any argument of a text: it has every property, and prints as "7". */
const anything = new Proxy(() => anything, { get: (_, key) => (key === Symbol.toPrimitive ? () => "7" : anything) });

/** Every text below `value`, by its path. */
function flatten(value, path = "") {
  if (typeof value === "function") return flatten(value(...Array(8).fill(anything)), `${path}()`);
  if (value === null || typeof value !== "object") return [[path, value]];
  return Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));
}

function gaps(all) {
  const languages = ["en", "de", "nb"].map((language) => [language, new Map(flatten(all[language]))]);
  const paths = new Set(languages.flatMap(([, texts]) => [...texts.keys()]));
  const english = languages[0][1];
  return languages.flatMap(([language, texts]) =>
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
  assert(modules.length > 0);
});

for (const file of modules) {
  test(`${file} is complete in every language`, async () => {
    const bundle = await build({ entryPoints: [join(src, file)], bundle: true, format: "esm", write: false });
    const exported = await import(`data:text/javascript,${encodeURIComponent(bundle.outputFiles[0].text)}`);
    const defined = Object.values(exported).filter((value) => value.all);
    assert(defined.length > 0, "export what defineTexts returns, so that it can be checked");
    for (const { all } of defined) assert.deepEqual(gaps(all), []);
  });
}
