import { useSignal } from "@preact/signals";
import { useId, useLayoutEffect } from "preact/hooks";
import { texts } from "../i18n/language";
import { Choice } from "../ui/Choice";
import type { Bid, Offer, Rules, Tariff } from "../wire";
import { adjust, departsFromPreset, outcome, reset, settledChoice, troubleText } from "./chosen";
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

type Item = keyof Tariff;

function fits(text: string, item: Item, { lowest, highest }: Offer): boolean {
  return /^\s*\d+\s*$/.test(text) && Number(text) >= lowest[item] && Number(text) <= highest[item];
}

interface PriceProps {
  item: Item;
  offer: Offer;
  text: string;
  onType: (text: string) => void;
  onEntered: () => void;
}

function Price({ item, offer, text, onType, onEntered }: PriceProps) {
  const t = texts().choosing;
  const id = useId();
  const wrong = !fits(text, item, offer);
  const money = item !== "tout" && item !== "sie" && /\d[.,]\d\d?\s*$/.test(text);
  return (
    <div class="adjust-option">
      <label class="adjust-price">
        {t.tariff[item].name}
        <input
          inputMode="numeric"
          value={text}
          aria-invalid={wrong}
          aria-describedby={id}
          onInput={(event) => onType(event.currentTarget.value)}
          onBlur={onEntered}
          onKeyDown={(event) => event.key === "Enter" && onEntered()}
        />
      </label>
      <p id={id} aria-live="polite">
        {wrong ? t.range(offer.lowest[item], offer.highest[item]) : t.tariff[item].hint} {money && t.cents}
      </p>
    </div>
  );
}

/** Closes the dialog once every change is made. It stays open to say that one was not, or cannot be. */
async function finish(dialog: HTMLDialogElement | null) {
  const wrong = dialog?.querySelector<HTMLElement>("[aria-invalid=true]");
  if (wrong) {
    wrong.focus();
    wrong.scrollIntoView({ block: "center" });
    return;
  }
  const known = outcome.value.trouble;
  await settledChoice();
  if (outcome.value.trouble === known) dialog?.close();
}

/** Every option and the tariff. The server makes each change, so none leads to rules that cannot be played. */
export function Adjust({ rules, offer }: { rules: Rules; offer: Offer }) {
  const t = texts().choosing;
  const { bids } = offer;
  const { adjustment, trouble } = outcome.value;
  // A price counts only once it is entered whole: "2" may be the beginning of "2,50".
  const typed = useSignal<Partial<Record<Item, string>>>({});
  function enterPrices() {
    const all = Object.entries(typed.value) as [Item, string][];
    const taken = all.filter(([item, text]) => fits(text, item, offer));
    if (taken.length === 0) return;
    const prices = Object.fromEntries(taken.map(([item, text]) => [item, Number(text)]));
    typed.value = Object.fromEntries(all.filter(([item]) => !(item in prices)));
    adjust(({ tariff }) => ({ tariff: { ...tariff, ...prices } }));
  }
  useLayoutEffect(() => {
    outcome.value = {};
    return () => {
      enterPrices();
      outcome.value = { ...outcome.value, mistyped: Object.keys(typed.value) as Item[] };
    };
  }, []);

  function submit(event: SubmitEvent) {
    event.preventDefault();
    enterPrices();
    finish((event.currentTarget as HTMLElement).closest("dialog"));
  }

  function resetAll() {
    typed.value = {};
    reset(rules.preset);
  }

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
        {(Object.keys(t.tariff) as Item[]).map((item) => (
          <Price
            key={item}
            item={item}
            offer={offer}
            text={typed.value[item] ?? String(rules.tariff[item])}
            onType={(text) => {
              typed.value = { ...typed.value, [item]: text };
            }}
            onEntered={enterPrices}
          />
        ))}
      </div>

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
