import { languages } from "virtual:languages";
import { effect, signal } from "@preact/signals";
import { localStore } from "../storage";
import type { Texts } from "../texts/en";

const offered = Object.entries(languages).map(([code, { language }]) => ({ code, ...language }));

export const languageNames = Object.fromEntries(offered.map(({ code, name }) => [code, name]));

/** A language's own code comes last, so that it wins over another's claim to it. */
const byTag = new Map([
  ...offered.flatMap(({ code, otherTags }) => otherTags.map((tag) => [tag, code] as const)),
  ...offered.map(({ code }) => [code.toLowerCase(), code] as const),
]);

function preferred(): string {
  const tags = [localStore.getItem("language") ?? "", ...navigator.languages].map((tag) => tag.toLowerCase());
  return tags.map((tag) => byTag.get(tag) ?? byTag.get(tag.replace(/-.*/, ""))).find(Boolean) ?? "en";
}

/** The page's language: the name of a folder in src/texts, which is a BCP 47 tag. */
export const language = signal(preferred());

export function chooseLanguage(code: string): void {
  localStore.setItem("language", code);
  language.value = code;
}

effect(() => {
  document.documentElement.lang = language.value;
});

/** Every feature's texts. A component that calls this is redrawn when the language changes. */
export function texts(): Texts {
  return languages[language.value] ?? languages.en;
}

/** A text from the server, which may know fewer languages than the page. */
export type Localized = { en: string; [code: string]: string };

export function localized(text: Localized): string {
  return text[language.value] ?? text.en;
}
