import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { describeRules } from "../net/api";
import { Icon } from "../ui/Icon";
import type { KreuzRule, Offer, RamschTie, RankedBid, Rules, Tariff } from "../wire";
import { adjust, change } from "./chosen";
import { Group, Option, Select } from "./controls";
import { bidName, isTout } from "./names";
import { PriceField, type Typing } from "./PriceField";
import { allowsAnyForm, optionalItems } from "./tariff";

function rankingOf(rules: Rules, { bids }: Offer): RankedBid[] {
  const ranking = rules.ranking ?? bids.filter((bid) => !isTout(bid) && bid !== "sie");
  return ranking.filter((bid) => allowsAnyForm(rules, bid.replace("herz-", "")));
}

function Ranking({ rules, offer }: { rules: Rules; offer: Offer }) {
  const t = texts().choosing.rare;
  const ranking = rankingOf(rules, offer);
  const rerank = (next: (now: RankedBid[]) => RankedBid[]) =>
    adjust((now) => ({ ranking: next(rankingOf(now, offer)) }));
  function move(bid: RankedBid, by: number) {
    rerank((now) => {
      const others = now.filter((other) => other !== bid);
      others.splice(Math.max(0, now.indexOf(bid) + by), 0, bid);
      return others;
    });
  }
  const setApart = (on: boolean) =>
    rerank((now) =>
      now.filter((bid) => bid !== "herz-solo").flatMap((bid) => (on && bid === "solo" ? [bid, "herz-solo"] : [bid])),
    );
  return (
    <Group title={t.ranking}>
      <ol class="adjust-ranking">
        {[...ranking].reverse().map((bid) => (
          <li key={bid}>
            <span>{bidName(bid)}</span>
            <button
              type="button"
              class="icon-button"
              aria-label={t.raise(bidName(bid))}
              aria-disabled={bid === ranking.at(-1)}
              onClick={() => move(bid, 1)}
            >
              <Icon name="back" />
            </button>
            <button
              type="button"
              class="icon-button"
              aria-label={t.lower(bidName(bid))}
              aria-disabled={bid === ranking[0]}
              onClick={() => move(bid, -1)}
            >
              <Icon name="forward" />
            </button>
          </li>
        ))}
      </ol>
      {allowsAnyForm(rules, "solo") && <Option {...t.herzSolo} on={ranking.includes("herz-solo")} set={setApart} />}
    </Group>
  );
}

/** Each bound offers only the numbers that go with the other. */
function LaufendeBounds({ rules, offer }: { rules: Rules; offer: Offer }) {
  const t = texts().choosing.rare;
  const { usual_from, highest_from, highest_max } = offer.laufende;
  const [from, max] = [rules.laufende_from || 0, rules.laufende_max || 0];
  const upTo = (last: number) =>
    Array.from({ length: last + 1 }, (_, n): [number, string] => [n, n ? `${n}` : t.usual]);
  return (
    <>
      <Select
        {...t.laufendeFrom}
        options={upTo(highest_from).filter(([n]) => !max || (n || usual_from) <= max)}
        value={from}
        set={(laufende_from) => change({ laufende_from })}
      />
      <Select
        {...t.laufendeMax}
        options={upTo(highest_max).filter(([n]) => !n || n >= (from || usual_from))}
        value={max}
        set={(laufende_max) => change({ laufende_max })}
      />
    </>
  );
}

function useDefaults({ preset, tariff: { extra, rufspiel, solo, tout, sie } }: Rules): Tariff | undefined {
  const [defaults, setDefaults] = useState<Tariff>();
  useEffect(() => {
    let current = true;
    void describeRules({ preset, tariff: { extra, rufspiel, solo, tout, sie } }).then((reply) => {
      if (current) setDefaults(reply.trouble ? undefined : reply.body.defaults);
    });
    return () => {
      current = false;
    };
  }, [extra, rufspiel, solo]);
  return defaults;
}

/** What few rounds change. An option is shown only while the rules have what it is about. */
export function RareOptions({ typing }: { typing: Typing }) {
  const { rules, offer } = typing;
  const t = texts().choosing.rare;
  const defaults = useDefaults(rules);
  const items = optionalItems(rules);
  return (
    <>
      <div class="adjust-group">
        {rules.all_pass === "kreuz" && (
          <Select
            {...t.kreuz}
            options={Object.entries(t.kreuz.values) as [KreuzRule, string][]}
            value={rules.kreuz ?? "forehand"}
            set={(kreuz) => change({ kreuz })}
          />
        )}
        {rules.all_pass === "muss" && (
          <Option {...t.mussWinsTie} on={!!rules.muss_wins_tie} set={(muss_wins_tie) => change({ muss_wins_tie })} />
        )}
        {rules.all_pass === "ramsch" && (
          <Select
            {...t.ramschTie}
            options={Object.entries(t.ramschTie.values) as [RamschTie, string][]}
            value={rules.ramsch_tie ?? "tricks"}
            set={(ramsch_tie) => change({ ramsch_tie })}
          />
        )}
        {rules.laufende && <LaufendeBounds rules={rules} offer={offer} />}
        <Option
          {...t.soloSchneider}
          on={rules.solo_schneider !== false}
          set={(solo_schneider) => change({ solo_schneider })}
        />
      </div>
      <Ranking rules={rules} offer={offer} />
      {items.length > 0 && (
        <Group title={t.prices}>
          {items.map((item) => (
            <PriceField key={item} item={item} typing={typing} fallback={defaults?.[item]} />
          ))}
        </Group>
      )}
    </>
  );
}
