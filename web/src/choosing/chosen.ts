/** The rules for this browser's next table. What a preset holds is the server's to say. */
import { batch, computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { texts } from "../i18n/language";
import { describeRules, fetchRules, type Trouble } from "../net/api";
import { localStore } from "../storage";
import type { Adjustment, ChosenRules, Offer, Preset, Rules } from "../wire";
import { ownRules, refreshOwn, sameRules, saveOwn, stored } from "./own";
import { type Item, itemName } from "./tariff";

/** A preset's name or an object of options. Without a choice the server's default applies. */
export const chosen = signal(stored<ChosenRules>("rules"));
export const offer = signal<Offer>();
/** Why there is no offer yet, or "refused" once a remembered choice had to be dropped. */
const rulesTrouble = signal<Trouble>();

/** A remembered object may name only some options, so it counts once the server has spelled it out. */
const adjusted = signal<Rules>();

const inEffect = computed(() => {
  const choice = chosen.value;
  if (!offer.value || choice === undefined) return offer.value?.default;
  return typeof choice === "string" ? offer.value.presets[choice] : adjusted.value;
});

export function departsFromPreset(rules: Rules): boolean {
  const preset = offer.value?.presets[rules.preset];
  return preset !== undefined && !sameRules(preset, rules);
}

const chosenId = signal(stored<string>("ownRulesChosen"));

function keepId(id: string | undefined): void {
  chosenId.value = id;
  if (id) localStore.setItem("ownRulesChosen", JSON.stringify(id));
  else localStore.removeItem("ownRulesChosen");
}

/** The named rules that are in effect. Several names, and a preset, may stand for the same rules. */
export const chosenOwn = computed(() => {
  const rules = inEffect.value;
  const same = ownRules.value.filter((own) => rules && sameRules(own.rules, rules));
  return same.find(({ id }) => id === chosenId.value) ?? same.find((own) => departsFromPreset(own.rules));
});

type Choice = Rules["preset"] | Rules | undefined;

function keep(choice: Choice): void {
  if (typeof choice === "object") adjusted.value = choice;
  chosen.value = typeof choice === "object" && offer.value && !departsFromPreset(choice) ? choice.preset : choice;
  rulesTrouble.value = undefined;
  if (chosen.value === undefined) localStore.removeItem("rules");
  else localStore.setItem("rules", JSON.stringify(chosen.value));
}

/** Gives the options to change. It is asked when its turn comes, since an earlier change may make others give way. */
export type Change = (rules: Rules) => Partial<Rules>;

/** The changes that the server has yet to answer, oldest first. */
const waiting = signal<Change[]>([]);
let sending = Promise.resolve();
/** What became of the latest changes: an option gave way, one was not made, or prices were left that cannot be. */
export const outcome = signal<{ adjustment?: Adjustment; trouble?: Trouble; mistyped?: Item[] }>({});

const changed = (rules: Rules, change: Change): Rules => ({ ...rules, ...change(rules) });

/** The rules as they will be if no option has to give way, so that a switch moves at once. */
export function withWaitingChanges(rules: Rules): Rules {
  return waiting.value.reduce(changed, rules);
}

/** Adjusted rules that another choice has replaced, by their preset. */
export const setAside = signal(stored<Partial<Record<Preset, Rules>>>("rulesSetAside") ?? {});

function putAside(preset: Preset, rules: Rules | undefined): void {
  setAside.value = { ...setAside.value, [preset]: rules };
  localStore.setItem("rulesSetAside", JSON.stringify(setAside.value));
}

function replace(choice: Choice): void {
  waiting.value = [];
  outcome.value = {};
  keep(choice);
}

/** Each preset has room for one set of adjustments. An earlier one that is in the way joins the named rules. */
function setAsideUnnamed(): void {
  const own = typeof chosen.value === "object" ? ((inEffect.value ?? chosen.value) as Rules) : undefined;
  if (!own?.preset || !own.tariff || refreshOwn().some(({ rules }) => sameRules(rules, own))) return;
  const earlier = setAside.value[own.preset];
  const t = texts().choosing;
  if (earlier?.tariff && !sameRules(earlier, own)) saveOwn(`${t.presets[own.preset].name} (${t.adjusted})`, earlier);
  putAside(own.preset, own);
}

/** Replaces the choice, and with it the changes that wait. Adjusted rules are set aside. */
export function choose(choice: Choice): void {
  setAsideUnnamed();
  keepId(undefined);
  replace(choice);
}

/** Chooses named rules, once the changes made so far are answered. */
export function chooseOwn(id: string): void {
  const next = () => {
    const own = ownRules.value.find((own) => own.id === id);
    if (!own) return;
    choose(own.rules);
    keepId(id);
  };
  sending = sending.then(next, next);
}

/** Chooses a preset as it was last adjusted, once the changes made so far are answered. */
export function choosePreset(preset: Preset): void {
  const next = () => {
    const own = setAside.value[preset];
    choose(own?.tariff ? own : preset);
    if (own) putAside(preset, undefined);
  };
  sending = sending.then(next, next);
}

/** Drops a preset's adjustments, also those that wait. */
export function reset(preset: Preset): void {
  keepId(undefined);
  replace(preset);
}

async function send(change: Change): Promise<void> {
  const rules = inEffect.value;
  if (!rules || waiting.value[0] !== change) return;
  const reply = await describeRules(rules, changed(rules, change));
  if (waiting.value[0] !== change) return;
  batch(() => {
    waiting.value = waiting.value.slice(1);
    if (reply.trouble) outcome.value = { trouble: reply.trouble };
    else {
      if (reply.body.adjustment) outcome.value = { ...outcome.value, adjustment: reply.body.adjustment };
      keep(reply.body.rules);
    }
  });
}

/** Has the server make a change, after those before it. */
export function adjust(change: Change): void {
  outcome.value = {};
  waiting.value = [...waiting.value, change];
  const next = () => send(change);
  sending = sending.then(next, next);
}

export function change(options: Partial<Rules>): void {
  adjust(() => options);
}

/** The choice, once the changes made so far are answered. */
export async function settledChoice(): Promise<ChosenRules | undefined> {
  await sending;
  return chosen.value;
}

async function load(): Promise<void> {
  const choice = chosen.value;
  const [offered, spelled] = await Promise.all([
    fetchRules(),
    choice === undefined ? undefined : describeRules(choice),
  ]);
  offer.value = offered.trouble ? undefined : offered.body;
  const current = chosen.value === choice ? spelled : undefined;
  if (current?.trouble === "refused") replace(undefined);
  if (current && !current.trouble) adjusted.value = current.body.rules;
  rulesTrouble.value = offered.trouble ?? current?.trouble;
}

/** Says why the rules are not as chosen, if they are not. */
export function troubleText(): string | undefined {
  const { choosing, net } = texts();
  const [loading, changing] = [rulesTrouble.value, outcome.value.trouble];
  if (changing) return `${choosing.unchanged} ${net.trouble[changing]}`;
  const mistyped = outcome.value.mistyped?.map(itemName).join(", ");
  if (mistyped) return choosing.mistyped(mistyped);
  if (loading === "fault") return net.trouble.fault;
  return loading && (loading === "refused" ? choosing.dropped : choosing.unavailable);
}

const retryMs = 3000;

/** The chosen rules spelled out, once the server has answered. */
export function useChosenRules(): Rules | undefined {
  const rules = inEffect.value;
  const over = rules !== undefined || rulesTrouble.value === "fault";
  useEffect(() => {
    if (over) return;
    load();
    const retry = setInterval(load, retryMs);
    return () => clearInterval(retry);
  }, [over]);
  return rules;
}

/** The chosen rules spelled out, once the changes made so far are answered. */
export async function settledRules(): Promise<Rules | undefined> {
  await sending;
  return inEffect.value;
}
