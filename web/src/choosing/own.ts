/** The rules that this player has named. The list is a stored format, which a data file joins by `id`. */
import { signal } from "@preact/signals";
import { localStore } from "../storage";
import type { Rules } from "../wire";

export interface OwnRules {
  /** Stays through a renaming but not through a change of the rules, so that joining two lists loses no version. */
  id: string;
  name: string;
  rules: Rules;
}

export const maxNameLength = 40;

export function stored<T>(key: string): T | undefined {
  try {
    return JSON.parse(localStore.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

const fingerprint = (rules: Rules) =>
  JSON.stringify(rules, [...Object.keys(rules), ...Object.keys(rules.tariff)].sort());
export const sameRules = (a: Rules, b: Rules) => fingerprint(a) === fingerprint(b);

export const tidyName = (name: string) =>
  name
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();

export const named = (list: OwnRules[], name: string) =>
  list.find((own) => own.name.toLowerCase() === name.toLowerCase());

/** Joined lists may hold a name twice. The later one gets a number. */
function read(): OwnRules[] {
  const list: OwnRules[] = [];
  for (const own of [stored<OwnRules[]>("ownRules") ?? []].flat()) {
    if (typeof own?.name !== "string" || !own.rules?.tariff) continue;
    let name = own.name;
    for (let n = 2; named(list, name); n++) name = `${own.name} (${n})`;
    list.push({ ...own, name });
  }
  return list;
}

export const ownRules = signal(read());

/** Another tab or a data file may have changed the list. */
export function refreshOwn(): OwnRules[] {
  ownRules.value = read();
  return ownRules.value;
}
addEventListener("storage", ({ key }) => (key === "ownRules" || key === null) && refreshOwn());

function update(next: (list: OwnRules[]) => OwnRules[]): void {
  localStore.setItem("ownRules", JSON.stringify(next(read())));
  refreshOwn();
}

/** Adds the rules, in the place of `replaced` if that is given, and returns their id. */
export function saveOwn(name: string, rules: Rules, replaced?: OwnRules): string {
  if (replaced && sameRules(replaced.rules, rules)) return replaced.id;
  const own = { id: crypto.getRandomValues(new Uint32Array(2)).join("-"), name, rules };
  update((list) => [...list.filter(({ id }) => id !== replaced?.id), own]);
  return own.id;
}

export function renameOwn(id: string, name: string): void {
  update((list) => list.map((own) => (own.id === id ? { ...own, name } : own)));
}

export function deleteOwn(id: string): void {
  update((list) => list.filter((own) => own.id !== id));
}
