import { useState } from "preact/hooks";
import { offer, settledRules, useChosenRules } from "../choosing/chosen";
import { Presets } from "../choosing/Presets";
import { rulesLine } from "../choosing/RulesSummary";
import { pricesLine } from "../choosing/tariff";
import { texts } from "../i18n/language";
import { Choice } from "../ui/Choice";
import { Icon } from "../ui/Icon";
import type { Scoring, TournamentView } from "../wire";
import { onlineOf, type Way, WayFields, wayOf } from "./online/WayFields";
import { Field } from "./parts";

/** What is typed of a new tournament's settings, or of one's that exists. Those of a tournament under way are partly fixed. */
export function useSettings(view?: TournamentView) {
  const [typed, setTyped] = useState<{ name?: string; rounds?: string; deals?: string; scoring?: Scoring; way?: Way }>(
    {},
  );
  const [otherRules, setOtherRules] = useState(false);
  useChosenRules();
  const {
    name = view?.name ?? "",
    rounds = `${view?.rounds ?? 2}`,
    way = wayOf(view?.online),
    deals = `${view?.deals ?? (way.kind === "cards" ? 32 : 8)}`,
  } = typed;
  const scoring = way.kind === "duplicate" ? "sum" : (typed.scoring ?? view?.scoring ?? "sum");
  return {
    name,
    rounds,
    deals,
    scoring,
    way,
    online: !!view?.online,
    drawn: view?.drawn.length ?? 0,
    otherRules,
    rules: view?.rules ?? offer.value?.presets.tournament,
    change: (part: typeof typed) => setTyped({ ...typed, ...part }),
    changeRules: () => setOtherRules(true),
    async settled() {
      const standing = view ? undefined : ("tournament" as const);
      const rules = otherRules ? await settledRules() : standing;
      return {
        name,
        rounds: Number(rounds),
        deals: Number(deals),
        scoring,
        rules,
        online: onlineOf(way, view?.online),
      };
    },
  };
}

type Props = { settings: ReturnType<typeof useSettings> };

export function SettingsFields({ settings: { name, rounds, deals, scoring, way, online, drawn, change } }: Props) {
  const t = texts().tournament;
  return (
    <>
      <Field
        label={t.name}
        name="name"
        placeholder={t.nameExample}
        maxLength={80}
        required
        value={name}
        onText={(name) => change({ name })}
      />
      {drawn === 0 && <WayFields way={way} online={online} onChange={(way) => change({ way })} />}
      <div class="tournament-pair">
        <Field
          label={t.rounds}
          name="rounds"
          min={Math.max(drawn, 1)}
          max={12}
          required
          value={rounds}
          onText={(rounds) => change({ rounds })}
        />
        <Field
          label={t.deals}
          name="deals"
          min={1}
          max={way.kind === "cards" ? 200 : 64}
          required
          disabled={drawn > 0}
          value={deals}
          onText={(deals) => change({ deals })}
        />
      </div>
      <div hidden={way.kind === "duplicate"}>
        {drawn === 0 && (
          <Choice label={t.scoring} options={t.scorings} value={scoring} onChange={(scoring) => change({ scoring })} />
        )}
        <p class="choice-note">{t.scoringNotes[scoring]}</p>
      </div>
    </>
  );
}

/** This belongs outside the form, since the rules' own dialog has fields too. */
export function RulesField({ settings: { rules, otherRules, drawn, changeRules } }: Props) {
  if (otherRules) return <Presets />;
  if (!rules) return null;
  return (
    <div class="presets-line">
      <p>{rulesLine(rules)}</p>
      {drawn === 0 && (
        <button type="button" data-change-rules onClick={changeRules}>
          <Icon name="settings" />
          {texts().sheetKeeper.otherRules}
        </button>
      )}
      <p data-prices>{pricesLine(rules)}</p>
    </div>
  );
}
