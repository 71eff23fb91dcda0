import { useState } from "preact/hooks";
import { hasServer } from "../deployment";
import { SharedLink, Sharing } from "../friends/SharedLink";
import { texts } from "../i18n/language";
import { Icon } from "../ui/Icon";
import type { Offer, Rules } from "../wire";
import { chooseOwn, chosenOwn, settledRules } from "./chosen";
import { rulesLink } from "./link";
import { NameRules } from "./NameRules";
import { deleteOwn, type OwnRules, ownRules, renameOwn, sameRules, saveOwn } from "./own";

const Share = hasServer ? SharedLink : Sharing;
const icons = { share: "share", rename: "pencil", remove: "bin" } as const;
type Action = keyof typeof icons;

function Entry({ own, offer }: { own: OwnRules; offer: Offer }) {
  const t = texts().choosing.own;
  const [action, setAction] = useState<Action>();
  function rename(name: string) {
    renameOwn(own.id, name);
    setAction(undefined);
  }
  return (
    <li>
      <div class="own-entry">
        <button type="button" aria-pressed={chosenOwn.value?.id === own.id} onClick={() => chooseOwn(own.id)}>
          <Icon name="check" />
          {own.name}
        </button>
        {(Object.keys(icons) as Action[]).map((one) => (
          <button
            key={one}
            type="button"
            class="icon-button"
            aria-label={`${t[one]}: ${own.name}`}
            title={t[one]}
            aria-expanded={action === one}
            onClick={() => setAction(action === one ? undefined : one)}
          >
            <Icon name={icons[one]} />
          </button>
        ))}
      </div>
      {action === "share" && <Share link={rulesLink(own, offer)} advice={t.advice} />}
      {action === "rename" && (
        <NameRules initial={own.name} action={t.rename} isSame={({ id }) => id === own.id} onName={rename} />
      )}
      {action === "remove" && (
        <div class="name-rules">
          <p role="alert">{t.sure(own.name)}</p>
          <button type="button" class="button" onClick={() => deleteOwn(own.id)}>
            {t.remove}
          </button>
        </div>
      )}
    </li>
  );
}

/** The player's named rules, and the way to add those in effect to them. */
export function OwnList({ rules, offer }: { rules: Rules; offer: Offer }) {
  const t = texts().choosing.own;
  const current = chosenOwn.value;
  // Rules that are being changed keep their name in the field, so that they can be saved under it again.
  const [lastName, setLastName] = useState("");
  if (current && current.name !== lastName) setLastName(current.name);
  async function save(name: string, holder?: OwnRules) {
    const settled = await settledRules();
    if (settled) chooseOwn(saveOwn(name, settled, holder));
  }
  return (
    <section class="own-rules">
      <h3>{t.title}</h3>
      {ownRules.value.length > 0 && (
        <ul>
          {ownRules.value.map((own) => (
            <Entry key={own.id} own={own} offer={offer} />
          ))}
        </ul>
      )}
      {!current && (
        <NameRules
          initial={lastName}
          action={t.save}
          isSame={(holder) => sameRules(holder.rules, rules)}
          mayReplace
          onName={save}
        />
      )}
      <p role="status">{current ? t.kept(current.name) : t.hint}</p>
    </section>
  );
}
