import { useId, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { Preset } from "../wire";
import { Adjust } from "./Adjust";
import {
  choosePreset,
  departsFromPreset,
  offer,
  setAside,
  troubleText,
  useChosenRules,
  withWaitingChanges,
} from "./chosen";
import { rulesLine } from "./RulesSummary";
import "./choosing.css";

/** The first screen's choice of rules. */
export function Presets() {
  const t = texts().choosing;
  const group = useId();
  const rules = useChosenRules();
  const [adjusting, setAdjusting] = useState(false);
  const isAdjusted = (preset: Preset) => (rules?.preset === preset ? departsFromPreset(rules) : setAside.value[preset]);
  return (
    <div>
      <fieldset class="choice presets">
        <legend>{t.title}</legend>
        <div>
          {(Object.keys(t.presets) as Preset[]).map((preset) => (
            <label key={preset}>
              <input
                type="radio"
                name={group}
                checked={rules?.preset === preset}
                onChange={() => choosePreset(preset)}
              />
              <b>{t.presets[preset].name}</b>
              <small>{isAdjusted(preset) ? t.adjusted : t.presets[preset].hint}</small>
            </label>
          ))}
        </div>
      </fieldset>
      <div class="presets-line">
        <p aria-live="polite">{troubleText() ?? (rules && rulesLine(rules))}</p>
        <button type="button" disabled={!rules} onClick={() => setAdjusting(true)}>
          <Icon name="settings" />
          {t.adjust}
        </button>
      </div>
      {adjusting && rules && offer.value && (
        <Dialog title={t.adjustTitle} onClose={() => setAdjusting(false)} wide>
          <Adjust rules={withWaitingChanges(rules)} offer={offer.value} />
        </Dialog>
      )}
    </div>
  );
}
