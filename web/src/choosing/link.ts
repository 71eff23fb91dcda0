/** The link that shares rules. They are in its fragment, so that it needs no server. It is a stored format. */
import { urlOf } from "../router";
import type { ChosenRules, Offer } from "../wire";
import { maxNameLength, type OwnRules, tidyName } from "./own";

/** Presets never change, so the link holds only what departs from one. */
export function rulesLink({ name, rules }: OwnRules, { presets }: Offer): string {
  const preset: Record<string, unknown> = presets[rules.preset] ?? {};
  const own = Object.entries(rules).filter(
    ([key, value]) => key === "preset" || JSON.stringify(value) !== JSON.stringify(preset[key]),
  );
  return `${urlOf("/rules")}#${new URLSearchParams({ name, rules: JSON.stringify(Object.fromEntries(own)) })}`;
}

/** `rules` is missing where the link is damaged. Whether they can be played is the server's to say. */
export interface LinkedRules {
  name: string;
  rules?: ChosenRules;
}

export function linkedRules(fragment: string): LinkedRules | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  if (!fields.has("name") && !fields.has("rules")) return undefined;
  const name = [...tidyName(fields.get("name") ?? "")].slice(0, maxNameLength).join("");
  try {
    return { name, rules: JSON.parse(fields.get("rules") ?? "") ?? undefined };
  } catch {
    return { name };
  }
}
