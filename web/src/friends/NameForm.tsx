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

/** Resolves to what went wrong, if anything did. `choice` is the value of the button that sent the form, if it has one. */
export type OnName = (name: string, choice?: string) => Promise<Failure | undefined>;

interface Props {
  submit: string;
  onName: OnName;
  /** Names that are offered for one tap. */
  known?: string[];
  knownLabel?: string;
  /** The words for refusals, by code. */
  refusals?: Record<string, string>;
  children?: ComponentChildren;
  /** Stands below the button, and may hold further ones. */
  after?: ComponentChildren;
}

/** Asks for the player's name, which is remembered for the next table. */
export function NameForm({ submit, onName, known = [], knownLabel, refusals, children, after }: Props) {
  const t = texts().friends;
  const [name, setName] = useState(localStore.getItem("name") ?? player.value?.name ?? "");
  const [sending, setSending] = useState(false);
  const [failure, setFailure] = useState<Failure>();

  async function send(event: Event, chosen: string, choice?: string) {
    event.preventDefault();
    if (sending) return;
    localStore.setItem("name", chosen);
    setSending(true);
    setFailure(await onName(chosen, choice));
    setSending(false);
  }

  return (
    <form
      class="friends-stack"
      onSubmit={(event) => send(event, name.trim(), event.submitter?.getAttribute("value") ?? undefined)}
    >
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
          {failure.code === "bad_name"
            ? t.badName
            : (refusals?.[failure.code ?? ""] ?? texts().net.trouble[failure.trouble])}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={sending}>
        {submit}
      </button>
      {after}
      {known.length > 0 && (
        <fieldset class="known-names">
          <legend class="friends-note">{knownLabel ?? t.playedBefore}</legend>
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
