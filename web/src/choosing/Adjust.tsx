import { useMemo, useState } from "preact/hooks";
import { language, texts } from "../i18n/language";
import { Choice } from "../ui/Choice";
import type { Bid, Offer, Rules } from "../wire";
import { adjust, change, departsFromPreset, outcome, reset, settledChoice, troubleText } from "./chosen";
import { Option, Select } from "./controls";
import { bidName, isTout } from "./names";
import { OwnList } from "./OwnList";
import { PriceField, useTyping } from "./PriceField";
import { RareOptions } from "./RareOptions";
import { requiredItems } from "./tariff";

function CurrencyChoice({ currency = "" }: { currency?: string }) {
  const t = texts().choosing.currency;
  const options = useMemo(() => {
    const names = new Intl.DisplayNames(language.value, { type: "currency" });
    const codes = new Set(["", "EUR", "NOK", "CHF", currency, ...Intl.supportedValuesOf("currency")]);
    return [...codes].map((code): [string, string] => [code, code ? `${code} · ${names.of(code)}` : t.none]);
  }, [currency, t]);
  return <Select {...t} options={options} value={currency} set={(code) => change({ currency: code || undefined })} />;
}

/** Closes the dialog once every change is made and a typed name is saved. It stays open to say that one was not, or cannot be. */
async function finish(dialog: HTMLDialogElement | null) {
  const wrong = dialog?.querySelector<HTMLElement>("[aria-invalid=true]");
  if (wrong) {
    wrong.focus();
    wrong.scrollIntoView({ block: "center" });
    return;
  }
  const known = outcome.value.trouble;
  await settledChoice();
  const naming = dialog?.querySelector<HTMLFormElement>("[data-unsaved=true]");
  naming?.requestSubmit();
  await new Promise(requestAnimationFrame);
  if (naming?.isConnected && naming.querySelector("[role=alert]")) naming.querySelector("input")?.focus();
  else if (outcome.value.trouble === known) dialog?.close();
}

/** Every option and the tariff. The server makes each change, so none leads to rules that cannot be played. */
export function Adjust({ rules, offer }: { rules: Rules; offer: Offer }) {
  const t = texts().choosing;
  const { bids } = offer;
  const { adjustment, trouble } = outcome.value;
  const typing = useTyping(rules, offer);
  const { typed } = typing;
  const [unfolded, setUnfolded] = useState(false);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    typing.enter();
    finish((event.currentTarget as HTMLElement).closest("dialog"));
  }

  function resetAll() {
    typed.value = {};
    reset(rules.preset);
  }

  const allow = (bid: Bid, on: boolean) =>
    adjust(({ contracts }) => ({ contracts: bids.filter((b) => (b === bid ? on : contracts.includes(b))) }));
  const hints: Partial<Record<Bid, string>> = t.contracts.hints;

  return (
    <div class="adjust">
      <OwnList rules={rules} offer={offer} />

      <h3>{t.house}</h3>
      <div class="adjust-group">
        <Option
          name={t.deck.short}
          hint={t.deck.hint}
          on={rules.deck === 24}
          set={(on) => change({ deck: on ? 24 : 32 })}
        />
        {(["laufende", "kontra", "knocking"] as const).map((key) => (
          <Option key={key} {...t.options[key]} on={rules[key]} set={(on) => change({ [key]: on })} />
        ))}
        <Option {...t.options.runAway} on={rules.run_away === 2} set={(on) => change({ run_away: on ? 2 : 3 })} />
      </div>

      <h3>{t.allPass.title}</h3>
      <div class="adjust-group">
        <div class="adjust-option">
          <Choice
            label={t.allPass.title}
            options={t.allPass.names}
            value={rules.all_pass}
            onChange={(all_pass) => change({ all_pass })}
            bare
          />
          <p aria-live="polite">{t.allPass.hints[rules.all_pass]}</p>
        </div>
        <Option {...t.options.durchmarsch} on={rules.durchmarsch} set={(durchmarsch) => change({ durchmarsch })} />
      </div>

      <h3>{t.contracts.title}</h3>
      <div class="adjust-group">
        {bids.map((bid) => (
          <Option
            key={bid}
            name={bidName(bid)}
            hint={(isTout(bid) ? t.contracts.tout : hints[bid]) ?? ""}
            on={rules.contracts.includes(bid)}
            set={(on) => allow(bid, on)}
          />
        ))}
      </div>

      <h3>{t.tariffTitle}</h3>
      <div class="adjust-group">
        <CurrencyChoice currency={rules.currency} />
        {requiredItems.map((item) => (
          <PriceField key={item} item={item} typing={typing} />
        ))}
      </div>

      <details class="adjust-rare" onToggle={(event) => setUnfolded(event.currentTarget.open)}>
        <summary>{t.rare.title}</summary>
        {unfolded && <RareOptions typing={typing} />}
      </details>

      <form class="adjust-foot" onSubmit={submit}>
        <p role="status">{trouble ? troubleText() : adjustment && t.notes[adjustment]}</p>
        <button
          type="button"
          class="button"
          aria-disabled={!departsFromPreset(rules) && Object.keys(typed.value).length === 0}
          onClick={resetAll}
        >
          {t.reset}
        </button>
        <button type="submit" class="button primary">
          {t.done}
        </button>
      </form>
    </div>
  );
}
