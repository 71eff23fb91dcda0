import { effect, signal } from "@preact/signals";

export const languages = { nb: "Norsk", de: "Deutsch", en: "English" } as const;
export type Language = keyof typeof languages;

const byTag: Record<string, Language> = { nb: "nb", no: "nb", nn: "nb", de: "de", bar: "de", en: "en" };

function preferred(): Language {
  const tags = [localStorage.getItem("language") ?? "", ...navigator.languages];
  return tags.map((tag) => byTag[tag.toLowerCase().split("-")[0] ?? ""]).find(Boolean) ?? "en";
}

export const language = signal<Language>(preferred());

export function chooseLanguage(choice: Language): void {
  localStorage.setItem("language", choice);
  language.value = choice;
}

effect(() => {
  document.documentElement.lang = language.value;
});

/**
 * Declares one feature's texts. English gives the shape, so a missing translation is a type error.
 * Calling the result inside a component redraws it when the language changes.
 */
export function defineTexts<T>(all: { en: T; de: NoInfer<T>; nb: NoInfer<T> }): (() => T) & { all: typeof all } {
  return Object.assign(() => all[language.value], { all });
}
