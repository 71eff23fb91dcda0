import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import { player } from "../player/player";
import "./friends.css";
import { localStore } from "../storage";

interface Failure {
  trouble: Trouble;
  code?: string;
}

/** Resolves to what went wrong, if anything did. */
export type OnName = (name: string) => Promise<Failure | undefined>;

interface Props {
  submit: string;
  onName: OnName;
  /** Names that are offered for one tap. */
  known?: string[];
  children?: ComponentChildren;
}

/** Asks for the player's name, which is remembered for the next table. */
export function NameForm({ submit, onName, known = [], children }: Props) {
  const t = texts().friends;
  const [name, setName] = useState(localStore.getItem("name") ?? player.value?.name ?? "");
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function send(event: Event, chosen: string) {
    event.preventDefault();
    if (sending) return;
    localStore.setItem("name", chosen);
    setSending(true);
    setFailure(await onName(chosen));
    setSending(false);
  }

  return (
    <form class="friends-stack" onSubmit={(event) => send(event, name.trim())}>
      <label class="friends-field">
        {t.yourName}
        <input
          name="name"
          value={name}
          required
          pattern=".*\S.*"
          autocomplete="nickname"
          enterkeyhint="go"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {children}
      {failure && (
        <p class="friends-warning" role="alert">
          {failure.code === "bad_name" ? t.badName : texts().net.trouble[failure.trouble]}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={sending}>
        {submit}
      </button>
      {known.length > 0 && (
        <fieldset class="known-names">
          <legend class="friends-note">{t.playedBefore}</legend>
          {known.map((column) => (
            <button
              key={column}
              type="button"
              class="button"
              data-column={column}
              onClick={(event) => send(event, column)}
            >
              {t.iAm(column)}
            </button>
          ))}
        </fieldset>
      )}
    </form>
  );
}
