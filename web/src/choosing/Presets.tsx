import { useEffect, useId, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { lazy } from "../lazy";
import { Dialog } from "../ui/Dialog";
import { FetchingInline } from "../ui/Fetching";
import { Icon } from "../ui/Icon";
import type { Preset } from "../wire";
import {
  chooseOwn,
  choosePreset,
  chosenOwn,
  departsFromPreset,
  offer,
  setAside,
  troubleText,
  useChosenRules,
  withWaitingChanges,
} from "./chosen";
import { ownRules, refreshOwn } from "./own";
import { rulesLine } from "./RulesSummary";
import { pricesLine } from "./tariff";
import "./choosing.css";

const Adjust = lazy(async () => (await import("./Adjust")).Adjust, FetchingInline);

function OwnChoice() {
  const { title } = texts().choosing.own;
  return (
    <select
      aria-label={title}
      value={chosenOwn.value?.id ?? ""}
      data-chosen={!!chosenOwn.value}
      onChange={(event) => chooseOwn(event.currentTarget.value)}
    >
      <option value="" disabled>
        {title}
      </option>
      {ownRules.value.map(({ id, name }) => (
        <option key={id} value={id}>
          {name}
        </option>
      ))}
    </select>
  );
}

/** The first screen's choice of rules. */
export function Presets() {
  const t = texts().choosing;
  const group = useId();
  const rules = useChosenRules();
  const [adjusting, setAdjusting] = useState(false);
  useEffect(() => void refreshOwn(), []);
  const checked = chosenOwn.value ? undefined : rules?.preset;
  const isAdjusted = (preset: Preset) =>
    rules && checked === preset ? departsFromPreset(rules) : setAside.value[preset];
  const trouble = troubleText();
  return (
    <div class="choose-rules">
      <fieldset class="choice presets">
        <legend>{t.title}</legend>
        <div>
          {(Object.keys(t.presets) as Preset[]).map((preset) => (
            <label key={preset}>
              <input type="radio" name={group} checked={checked === preset} onChange={() => choosePreset(preset)} />
              <b>{t.presets[preset].name}</b>
              {isAdjusted(preset) ? (
                <small>{t.adjusted}</small>
              ) : (
                <small class="visually-hidden">{t.presets[preset].hint}</small>
              )}
            </label>
          ))}
        </div>
      </fieldset>
      {ownRules.value.length > 0 ? (
        <OwnChoice />
      ) : (
        checked && !isAdjusted(checked) && <small aria-hidden="true">{t.presets[checked].hint}</small>
      )}
      <div class="presets-line">
        <p aria-live="polite">{trouble ?? (rules && <span>{rulesLine(rules)}</span>)}</p>
        <button type="button" disabled={!rules} onClick={() => setAdjusting(true)}>
          <Icon name="settings" />
          {t.adjust}
        </button>
        {rules && <p data-prices>{pricesLine(rules)}</p>}
      </div>
      {adjusting && rules && offer.value && (
        <Dialog title={t.adjustTitle} onClose={() => setAdjusting(false)} wide>
          <Adjust rules={withWaitingChanges(rules)} offer={offer.value} />
        </Dialog>
      )}
    </div>
  );
}
