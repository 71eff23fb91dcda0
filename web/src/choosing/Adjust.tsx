import { useId, useLayoutEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { Choice } from "../ui/Choice";
import type { Bid, Offer, Rules, Tariff } from "../wire";
import { adjust, choose, departsFromPreset, outcome, settledChoice, troubleText } from "./chosen";
import { bidName, isTout } from "./names";

interface Explained {
  name: string;
  hint: string;
}

function Option({ name, hint, on, set }: Explained & { on: boolean; set: (on: boolean) => void }) {
  const id = useId();
  return (
    <div class="adjust-option">
      <button
        type="button"
        class="switch"
        role="switch"
        aria-checked={on}
        aria-describedby={id}
        onClick={() => set(!on)}
      >
        {name}
      </button>
      <p id={id}>{hint}</p>
    </div>
  );
}

interface PriceProps {
  item: keyof Tariff;
  offer: Offer;
  value: number;
  set: (value: number) => void;
}

function Price({ item, offer, value, set }: PriceProps) {
  const t = texts().choosing;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [min, max] = [offer.lowest[item], offer.highest[item]];
  const fits = (text: string) => /^\s*\d+\s*$/.test(text) && Number(text) >= min && Number(text) <= max;
  const wrong = typed !== undefined && !fits(typed);
  function type(text: string) {
    setTyped(text);
    if (fits(text)) set(Number(text));
  }
  return (
    <div class="adjust-option">
      <label class="adjust-price">
        {t.tariff[item].name}
        <input
          inputMode="numeric"
          value={typed ?? value}
          aria-invalid={wrong}
          aria-describedby={id}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => setTyped(undefined)}
        />
      </label>
      <p id={id} aria-live="polite">
        {wrong ? t.range(min, max) : t.tariff[item].hint}
      </p>
    </div>
  );
}

/** Closes the dialog once every change is made. It stays open to say that one was not. */
async function finish(event: SubmitEvent) {
  const form = event.currentTarget as HTMLFormElement;
  const known = outcome.value.trouble;
  event.preventDefault();
  await settledChoice();
  if (outcome.value.trouble === known) form.closest("dialog")?.close();
}

/** Every option and the tariff. The server makes each change, so none leads to rules that cannot be played. */
export function Adjust({ rules, offer }: { rules: Rules; offer: Offer }) {
  const t = texts().choosing;
  const { bids } = offer;
  const { adjustment, trouble } = outcome.value;
  useLayoutEffect(() => {
    outcome.value = {};
  }, []);

  const change = (options: Partial<Rules>) => adjust(() => options);
  const allow = (bid: Bid, on: boolean) =>
    adjust(({ contracts }) => ({ contracts: bids.filter((b) => (b === bid ? on : contracts.includes(b))) }));
  const hints: Partial<Record<Bid, string>> = t.contracts.hints;

  return (
    <div class="adjust">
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
        {(Object.keys(t.tariff) as (keyof Tariff)[]).map((item) => (
          <Price
            key={item}
            item={item}
            offer={offer}
            value={rules.tariff[item]}
            set={(value) => adjust(({ tariff }) => ({ tariff: { ...tariff, [item]: value } }))}
          />
        ))}
      </div>

      <form class="adjust-foot" onSubmit={finish}>
        <p role="status">{trouble ? troubleText() : adjustment && t.notes[adjustment]}</p>
        <button
          type="button"
          class="button"
          aria-disabled={!departsFromPreset(rules)}
          onClick={() => choose(rules.preset)}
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
