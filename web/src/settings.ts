/** What this browser remembers of its player's choices. Assign to a signal's value to change one. */
import { effect, type Signal, signal } from "@preact/signals";
import { localStore } from "./storage";
import type { Level } from "./wire";

export const paces = ["slow", "normal", "fast", "instant"] as const;
export type Pace = (typeof paces)[number];

export const levels: readonly Level[] = ["beginner", "club", "expert"];

/** Only a departure from the default is stored, so that a default which follows the system goes on doing so. */
function remembered<T>(key: string, choices: readonly T[], fallback: () => T): Signal<T> {
  const stored = localStore.getItem(key);
  const setting = signal(choices.find((choice) => String(choice) === stored) ?? fallback());
  effect(() => {
    if (setting.value === fallback()) localStore.removeItem(key);
    else localStore.setItem(key, String(setting.value));
  });
  return setting;
}

const systemMotion = matchMedia("(prefers-reduced-motion: reduce)");

export const pace = remembered<Pace>("pace", paces, () => "normal");
export const level = remembered<Level>("level", levels, () => "club");
export const sound = remembered("sound", [true, false], () => true);
// Whoever has turned the chime off is not surprised by the cards.
export const cardSounds = remembered("cardSounds", [true, false], () => sound.value);
export const speaksDialect = remembered("dialect", [true, false], () => false);
export type Deck = "bavarian" | "french";
export const deck = remembered<Deck>("deck", ["bavarian", "french"], () => "bavarian");
export const reducedMotion = remembered("reducedMotion", [true, false], () => systemMotion.matches);

/** The rules under which there are drills and daily deals. */
export type CoachedPreset = "basic" | "classic";
export const drillRules = remembered<CoachedPreset>("drillRules", ["basic", "classic"], () => "basic");
export const dailyRules = remembered<CoachedPreset>("dailyRules", ["basic", "classic"], () => "basic");

export type Habit = "playForced" | "skipKontra" | "raiseFirst" | "hideStars" | "takeBack";
export const habits: Record<Habit, Signal<boolean>> = {
  playForced: remembered("playForced", [true, false], () => false),
  skipKontra: remembered("skipKontra", [true, false], () => false),
  raiseFirst: remembered("raiseFirst", [true, false], () => false),
  hideStars: remembered("hideStars", [true, false], () => false),
  takeBack: remembered("takeBack", [true, false], () => false),
};

export type Aid = "trumps" | "points" | "voids";
export const aids: Record<Aid, Signal<boolean>> = {
  trumps: remembered("countTrumps", [true, false], () => false),
  points: remembered("countPoints", [true, false], () => false),
  voids: remembered("showVoids", [true, false], () => false),
};

systemMotion.addEventListener("change", () => {
  reducedMotion.value = systemMotion.matches;
});

effect(() => {
  document.documentElement.classList.toggle("reduced-motion", reducedMotion.value);
});
