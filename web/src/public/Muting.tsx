import { signal } from "@preact/signals";
import { texts } from "../i18n/language";
import { localStore } from "../storage";
import { Switch } from "../ui/Choice";
import type { View } from "../wire";

const key = "muted";
const stored = () => localStore.getItem(key)?.split(" ") ?? [];

/** Aliases, which follow a player from table to table and through any change of name. */
const muted = signal(stored());

addEventListener("storage", () => {
  muted.value = stored();
});

export function isMuted(view: View, name: string): boolean {
  return Object.entries(view.public?.aliases ?? {}).some(([who, alias]) => who === name && muted.value.includes(alias));
}

function muteSetting(alias: string) {
  return {
    get value() {
      return muted.value.includes(alias);
    },
    set value(on: boolean) {
      muted.value = [...stored().filter((other) => other && other !== alias), ...(on ? [alias] : [])];
      localStore.setItem(key, muted.value.join(" "));
    },
  };
}

/** A switch for each stranger at the table. */
export function Muting({ view }: { view: View }) {
  return (
    <div data-muting>
      {Object.entries(view.public?.aliases ?? {}).map(([name, alias]) => (
        <Switch key={name} label={texts().strangers.mute(name)} setting={muteSetting(alias)} />
      ))}
    </div>
  );
}
