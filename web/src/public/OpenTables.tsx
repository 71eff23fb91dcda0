import { useState } from "preact/hooks";
import { departsFromPreset } from "../choosing/chosen";
import { rulesLine } from "../choosing/RulesSummary";
import { NameForm } from "../friends/NameForm";
import { texts } from "../i18n/language";
import { call } from "../net/api";
import { Link, navigate } from "../router";
import { Play } from "../screens";
import { DeadEnd } from "../ui/Backdrop";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import type { ListedTable, Preset } from "../wire";
import { Leaderboard } from "./Leaderboard";
import { usePolled } from "./polling";
import "./public.css";

const refreshMs = 3000;

function Line({ table: { listing, rules, people, free, started } }: { table: ListedTable }) {
  const t = texts().strangers;
  const { presets, adjusted } = texts().choosing;
  return (
    <li>
      <span id={listing}>
        <b>
          {presets[rules.preset].name}
          {departsFromPreset(rules) && ` · ${adjusted}`}
        </b>
        <small>{rulesLine(rules)}</small>
        <span data-free={free}>
          {t.seats(people, free)} · {started ? t.fromNextDeal : t.aboutToStart}
        </span>
      </span>
      <button type="submit" class="button" value={listing} aria-describedby={listing}>
        {texts().friends.sit}
      </button>
    </li>
  );
}

/** The screen at /open. */
export function OpenTables() {
  const t = texts().strangers;
  const asked = usePolled(() => call("GET /api/public/tables", {}), refreshMs);
  const [preset, setPreset] = useState<Preset | "">("");
  const list = asked.body;

  async function sit(name: string, listing?: string) {
    void Play.preload();
    const reply = await call("POST /api/public/seats", {
      body: listing ? { name, listing } : { name, rules: preset || undefined },
    });
    if (reply.trouble) {
      asked.retry();
      return reply;
    }
    navigate(`/t/${reply.body.table}`);
    return undefined;
  }

  if (asked.code === "not_public") return <DeadEnd title={t.refusals.not_public} />;
  const tables = list && (
    <section class="open-tables">
      <h2>{t.freeSeats}</h2>
      {list.tables.length > 0 && (
        <ul>
          {list.tables.map((table) => (
            <Line key={table.listing} table={table} />
          ))}
        </ul>
      )}
      <p class="friends-note">
        {list.tables.length === 0 && t.noTables} {list.playing > 0 && t.playing(list.playing)}
      </p>
    </section>
  );
  return (
    <Page title={t.title} lead={t.lead}>
      {(!list || asked.trouble) && <Pending asked={asked} />}
      {list?.own && (
        <Link href={`/t/${list.own}`} class="button primary">
          {t.back}
        </Link>
      )}
      {list?.removed && (
        <p class="friends-warning" role="alert" data-removed>
          {t.refusals.removed}
        </p>
      )}
      {list && !list.removed && (
        <NameForm
          submit={t.playNow}
          onName={sit}
          refusals={t.refusals}
          after={
            <>
              <p class="friends-note">{t.terms(list.clock)}</p>
              {tables}
            </>
          }
        >
          <label class="friends-field friends-size">
            {texts().ui.rules}
            <select name="rules" value={preset} onChange={(event) => setPreset(event.currentTarget.value as Preset)}>
              <option value="">{t.anyRules}</option>
              {Object.entries(texts().choosing.presets).map(([value, { name }]) => (
                <option key={value} value={value}>
                  {name}
                </option>
              ))}
            </select>
          </label>
        </NameForm>
      )}
      {list && <Leaderboard barred={list.removed} />}
    </Page>
  );
}
