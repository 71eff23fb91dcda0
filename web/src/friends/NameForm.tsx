import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Trouble } from "../net/api";
import "./friends.css";

interface Props {
  submit: string;
  /** Resolves to what went wrong, if anything did. */
  onName: (name: string) => Promise<Trouble | undefined>;
  children?: ComponentChildren;
}

/** Asks for the player's name, which is remembered for the next table. */
export function NameForm({ submit, onName, children }: Props) {
  const [name, setName] = useState(localStorage.getItem("name") ?? "");
  const [sending, setSending] = useState(false);
  const [trouble, setTrouble] = useState<Trouble>();

  async function send(event: Event) {
    event.preventDefault();
    if (sending) return;
    localStorage.setItem("name", name.trim());
    setSending(true);
    setTrouble(await onName(name.trim()));
    setSending(false);
  }

  return (
    <form class="friends-stack" onSubmit={send}>
      <label class="friends-field">
        {texts().friends.yourName}
        <input
          name="name"
          value={name}
          required
          pattern=".*\S.*"
          maxLength={40}
          autocomplete="nickname"
          enterkeyhint="go"
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      {children}
      {trouble && (
        <p class="friends-warning" role="alert">
          {texts().net.trouble[trouble]}
        </p>
      )}
      <button type="submit" class="button primary" aria-disabled={sending}>
        {submit}
      </button>
    </form>
  );
}
