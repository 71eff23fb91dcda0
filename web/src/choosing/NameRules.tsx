import { useId, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { maxNameLength, named, type OwnRules, refreshOwn, tidyName } from "./own";

interface Props {
  initial: string;
  action: string;
  /** Tells whether the rules that have the name already are the very ones being named. */
  isSame: (holder: OwnRules) => boolean;
  /** Offers to put other rules of that name out of the way. */
  mayReplace?: boolean;
  primary?: boolean;
  onName: (name: string, holder?: OwnRules) => void;
}

/** Asks for a name, and asks again before it is taken from other rules. */
export function NameRules({ initial, action, isSame, mayReplace, primary, onName }: Props) {
  const t = texts().choosing.own;
  const id = useId();
  const [text, setText] = useState(initial);
  const [objection, setObjection] = useState<"empty" | OwnRules>();
  const name = tidyName(text);

  function give(holder?: OwnRules) {
    setObjection(undefined);
    onName(name, holder);
  }
  function submit(event: SubmitEvent) {
    event.preventDefault();
    const holder = named(refreshOwn(), name);
    if (name === "") setObjection("empty");
    else if (holder && !isSame(holder)) setObjection(holder);
    else give(holder);
  }
  return (
    <form class="name-rules" data-unsaved={name !== "" && name !== initial} onSubmit={submit}>
      <label for={id}>{t.name}</label>
      <input
        id={id}
        value={text}
        maxLength={maxNameLength}
        autoComplete="off"
        placeholder={t.example}
        onInput={(event) => {
          setText(event.currentTarget.value);
          setObjection(undefined);
        }}
      />
      <button type="submit" class={primary ? "button primary" : "button"}>
        {action}
      </button>
      {objection && <p role="alert">{objection === "empty" ? t.nameNeeded : t.taken(objection.name)}</p>}
      {typeof objection === "object" && mayReplace && (
        <button type="button" class="button" onClick={() => give(objection)}>
          {t.replace}
        </button>
      )}
    </form>
  );
}
