import { useId, useState } from "preact/hooks";
import { chooseLanguage, chosenLanguage, languageNames, texts } from "../i18n/language";
import { FetchingInline } from "./Fetching";
import "./choice.css";

interface Props<T extends string> {
  label: string;
  /** Each value with its caption, in the order shown. */
  options: Record<T, string>;
  value: T;
  onChange: (value: T) => void;
  /** The captions speak for themselves, so only a screen reader gets the label. */
  bare?: boolean;
  captionLanguage?: (value: T) => string;
}

/** One of a few, as a row of radio buttons. */
export function Choice<T extends string>({ label, options, value, onChange, bare, captionLanguage }: Props<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={bare ? "visually-hidden" : undefined}>{label}</legend>
      <div>
        {(Object.keys(options) as T[]).map((option) => (
          <label key={option} lang={captionLanguage?.(option)}>
            <input type="radio" name={name} checked={option === value} onChange={() => onChange(option)} />
            {options[option]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function LanguageChoice({ bare }: { bare?: boolean }) {
  const [failed, setFailed] = useState(false);
  return (
    <>
      <Choice
        label={texts().ui.language}
        options={languageNames}
        value={chosenLanguage.value}
        onChange={async (code) => setFailed(!(await chooseLanguage(code)))}
        bare={bare}
        captionLanguage={(tag) => tag}
      />
      {failed && <FetchingInline failed />}
    </>
  );
}

export function Switch({ label, note, setting }: { label: string; note?: string; setting: { value: boolean } }) {
  const id = useId();
  function toggle() {
    setting.value = !setting.value;
  }
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={setting.value}
      aria-describedby={note && id}
      onClick={toggle}
    >
      <span>
        {label}
        {note && (
          <small id={id} aria-hidden="true">
            {note}
          </small>
        )}
      </span>
    </button>
  );
}
