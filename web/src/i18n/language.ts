import { languages } from "virtual:languages";
import { batch, effect, signal } from "@preact/signals";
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

/** The language that was asked for, which becomes the page's once its texts are here. */
export const chosenLanguage = signal(language.peek());

const loaded = signal<Texts | undefined>(undefined);

export const hasTexts = (): boolean => loaded.value !== undefined;

/** Resolves to false if the chosen language's texts could not be fetched. The page then keeps the one that it has. */
export async function loadLanguage(): Promise<boolean> {
  const code = chosenLanguage.peek();
  const module = await languages[code]?.load().catch((cause) => console.warn("No texts:", cause));
  if (code !== chosenLanguage.peek()) return true;
  batch(() => {
    if (module) {
      loaded.value = module.texts;
      language.value = code;
    }
    chosenLanguage.value = language.peek();
  });
  return !!module;
}

export function chooseLanguage(code: string): Promise<boolean> {
  localStore.setItem("language", code);
  chosenLanguage.value = code;
  return loadLanguage();
}

effect(() => {
  document.documentElement.lang = language.value;
});

/** Every feature's texts. A component that calls this is redrawn when the language changes. */
export function texts(): Texts {
  if (!loaded.value) throw new Error("No screen may be drawn before its texts are here");
  return loaded.value;
}

/** The few texts that are here even if the others could not be fetched. */
export const uiTexts = (): Texts["ui"] => (languages[language.value] ?? languages.en).ui;

/** A text from the server, which may know fewer languages than the page. */
export type Localized = { en: string; [code: string]: string };

export function localized(text: Localized): string {
  return text[language.value] ?? text.en;
}
