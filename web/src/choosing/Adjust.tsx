import { useId, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import type { Bid, Rules, Tariff } from "../protocol";
import { Choice } from "../ui/Choice";
import { choose, departsFromPreset, offer } from "./chosen";
import { type Mending, mend } from "./mend";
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

/** The bounds are the server's; here they let the field say what it takes. */
const bounds: Record<keyof Tariff, [number, number]> = {
  rufspiel: [1, 100_000],
  solo: [1, 100_000],
  extra: [0, 100_000],
  tout: [1, 100],
  sie: [1, 100],
};

function Price({ item, value, set }: { item: keyof Tariff; value: number; set: (value: number) => void }) {
  const t = texts().choosing;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const [min, max] = bounds[item];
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

/** Every option and the tariff. Each change counts at once, and none leads to rules that cannot be played. */
export function Adjust({ rules }: { rules: Rules }) {
  const t = texts().choosing;
  const [note, setNote] = useState<Mending>();
  const lists = Object.values(offer.value?.presets ?? {}).map((preset) => preset.contracts);
  const bids = [...new Set([...lists.sort((a, b) => b.length - a.length), rules.contracts].flat())];

  function change(options: Partial<Rules>) {
    const mended = mend(rules, options);
    setNote(mended.note);
    choose(mended.rules);
  }
  function reset() {
    setNote(undefined);
    choose(rules.preset);
  }
  const has = (bid: Bid) => rules.contracts.includes(bid);
  const allow = (bid: Bid, on: boolean) => change({ contracts: bids.filter((b) => (b === bid ? on : has(b))) });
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
            on={has(bid)}
            set={(on) => allow(bid, on)}
          />
        ))}
      </div>

      <h3>{t.tariffTitle}</h3>
      <div class="adjust-group">
        {(Object.keys(bounds) as (keyof Tariff)[]).map((item) => (
          <Price
            key={item}
            item={item}
            value={rules.tariff[item]}
            set={(value) => change({ tariff: { ...rules.tariff, [item]: value } })}
          />
        ))}
      </div>

      <form method="dialog" class="adjust-foot">
        <p role="status">{note && t.notes[note]}</p>
        <button type="button" class="button" aria-disabled={!departsFromPreset(rules)} onClick={reset}>
          {t.reset}
        </button>
        <button type="submit" class="button primary">
          {t.done}
        </button>
      </form>
    </div>
  );
}
