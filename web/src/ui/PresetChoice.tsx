import type { Signal } from "@preact/signals";
import { texts } from "../i18n/language";
import type { CoachedPreset } from "../settings";
import { Choice } from "./Choice";

export function PresetChoice({ setting }: { setting: Signal<CoachedPreset> }) {
  const { basic, classic } = texts().choosing.presets;
  function choose(preset: CoachedPreset) {
    setting.value = preset;
  }
  const options = { basic: basic.name, classic: classic.name };
  return <Choice label={texts().ui.rules} options={options} value={setting.value} onChange={choose} bare />;
}
