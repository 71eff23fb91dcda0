/** The rules for this browser's next table. What a preset holds is the server's to say. */
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { fetchRules, type Offer, spellOut, type Trouble } from "../net/api";
import type { Game, Rules } from "../protocol";

function stored(): Game["rules"] | undefined {
  try {
    return JSON.parse(localStorage.getItem("rules") ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** A preset's name or an object of options. Without a choice the server's default applies. */
export const chosen = signal(stored());
export const offer = signal<Offer>();
/** Why there is no offer yet, or "refused" once a remembered choice had to be dropped. */
export const rulesTrouble = signal<Trouble>();

/** A remembered object may name only some options, so it counts once the server has spelled it out. */
const adjusted = signal<Rules>();

const inEffect = computed(() => {
  const choice = chosen.value;
  if (!offer.value || choice === undefined) return offer.value?.default;
  return typeof choice === "string" ? offer.value.presets[choice] : adjusted.value;
});

function fingerprint(rules: Rules): string {
  return JSON.stringify(rules, [...Object.keys(rules), ...Object.keys(rules.tariff)].sort());
}

export function departsFromPreset(rules: Rules): boolean {
  const preset = offer.value?.presets[rules.preset];
  return preset !== undefined && fingerprint(preset) !== fingerprint(rules);
}

export function choose(choice: Rules["preset"] | Rules | undefined): void {
  if (typeof choice === "object") adjusted.value = choice;
  chosen.value = typeof choice === "object" && !departsFromPreset(choice) ? choice.preset : choice;
  rulesTrouble.value = undefined;
  if (chosen.value === undefined) localStorage.removeItem("rules");
  else localStorage.setItem("rules", JSON.stringify(chosen.value));
}

async function load(): Promise<void> {
  const choice = chosen.value;
  const [offered, spelled] = await Promise.all([fetchRules(), choice === undefined ? undefined : spellOut(choice)]);
  offer.value = offered.trouble ? undefined : offered.body;
  const current = chosen.value === choice ? spelled : undefined;
  if (current?.trouble === "refused") choose(undefined);
  if (current && !current.trouble) adjusted.value = current.body;
  rulesTrouble.value = offered.trouble ?? current?.trouble;
}

const retryMs = 3000;

/** The chosen rules spelled out, once the server has answered. */
export function useChosenRules(): Rules | undefined {
  const rules = inEffect.value;
  const known = rules !== undefined;
  useEffect(() => {
    if (known) return;
    load();
    const retry = setInterval(load, retryMs);
    return () => clearInterval(retry);
  }, [known]);
  return rules;
}
