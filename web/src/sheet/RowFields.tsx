import type { ComponentChildren } from "preact";
import { texts } from "../i18n/language";
import { money } from "../ui/Amount";
import type { Line, RowKind, Traits } from "../wire";
import { Chip, Chips, Counter } from "./Chips";
import { amountOf, type Draft, type Fields, gameOf, isUnnamedPair, largestAmount, traitsOf } from "./draft";
import { Name } from "./Name";
import { rowName } from "./names";

interface Props {
  draft: Draft;
  edit: (change: Partial<Fields>) => void;
  /** What the ledger makes of the draft, once it has answered. */
  judged?: Line;
}

const upTo = (most: number) => Array.from({ length: most }, (_, index) => index + 1);

/** Takes a name off the list, or puts it on, in the last place if the list is full. */
function toggled(names: string[], name: string, room: number): string[] {
  return names.includes(name) ? names.filter((other) => other !== name) : [...names.slice(0, room - 1), name];
}

function Game({ draft: { table, fields }, edit, judged, traits }: Props & { traits: Traits }) {
  const t = texts().sheetKeeper;
  const game = gameOf(fields, traits);
  const pair = isUnnamedPair(table, traits) ? t.side : t.declarerAndPartner;
  const counted = game.points !== undefined;
  const { won, schneider, draw } = counted ? { ...judged, won: judged && Boolean(judged.won) } : game;
  /** A result that is tapped replaces the card points. */
  const say = (change: Partial<Fields>) =>
    edit({ ...(counted && { points: "", won, schneider }), draw: false, ...change });
  const who = traits.jungfrauen ? t.mostPoints : traits.declarers === 2 ? pair : t.declarer;
  const playing = table.players.filter((name) => !fields.out.includes(name));
  const graded = traits.schneider && !game.tout;
  return (
    <>
      <Chips label={who}>
        {playing.map((name) => (
          <Chip
            key={name}
            label={<Name name={name} />}
            on={game.declarers.includes(name)}
            onTap={() => edit({ declarers: toggled(game.declarers, name, traits.declarers) })}
          />
        ))}
      </Chips>
      {traits.may_win && traits.may_lose && (
        <Chips label={t.result} bare tight>
          <Chip label={traits.jungfrauen ? "Durchmarsch" : t.won} on={won} onTap={() => say({ won: true })} />
          <Chip label={t.lost} on={won === false && !draw} onTap={() => say({ won: false })} />
          {traits.draw && <Chip label="60:60" on={draw} onTap={() => say({ draw: true })} />}
          {traits.points && !game.tout && (
            <input
              class="sheet-input card-points"
              inputMode="numeric"
              autocomplete="off"
              maxLength={3}
              placeholder={t.points}
              aria-label={t.pointsOfDeclarers}
              aria-invalid={Number.isNaN(game.points)}
              value={fields.points ?? ""}
              onInput={(event) => edit({ points: event.currentTarget.value })}
            />
          )}
        </Chips>
      )}
      {(graded || traits.tout || traits.herz_solo) && (
        <Chips label={t.extras} bare tight>
          {graded && (
            <Chip label="Schneider" on={schneider} onTap={() => say({ schneider: !schneider, schwarz: false })} />
          )}
          {graded && <Chip label="Schwarz" on={game.schwarz} onTap={() => edit({ schwarz: !game.schwarz })} />}
          {traits.tout && <Chip label="Tout" on={game.tout} onTap={() => edit({ tout: !game.tout })} />}
          {traits.herz_solo && (
            <Chip
              label="Herz"
              on={game.suit === "H"}
              onTap={() => edit({ suit: game.suit === "H" ? undefined : "H" })}
            />
          )}
          {traits.muss && counted && <Chip label="Muss" on={game.muss} onTap={() => edit({ muss: !game.muss })} />}
        </Chips>
      )}
      <div class="counters">
        <Counter
          label="Laufende"
          steps={traits.laufende ?? []}
          value={game.laufende}
          onChange={(laufende) => edit({ laufende })}
        />
        <Counter
          label="Jungfrauen"
          steps={upTo(traits.jungfrauen ? 3 : 0)}
          value={game.jungfrauen}
          onChange={(jungfrauen) => edit({ jungfrauen })}
        />
        <Counter
          label={t.doublings}
          steps={upTo(traits.doublings)}
          value={game.doublings}
          onChange={(doublings) => edit({ doublings })}
        />
      </div>
    </>
  );
}

/** A phone's keypad for numbers has no minus, so each amount has a key for its sign. */
function FreeAmounts({ draft: { table, fields }, edit }: Props) {
  const t = texts().sheetKeeper;
  const { currency } = table.rules;
  const typed = table.players.map((_, index) => fields.typed[index] ?? "");
  return (
    <div class="free-amounts">
      {table.players.map((name, index) => {
        const text = typed[index] ?? "";
        const pays = /^[-−]/.test(text);
        const type = (next: string) => edit({ typed: typed.with(index, next) });
        return (
          <div key={name}>
            <span aria-hidden="true">{name}</span>
            <button
              type="button"
              class="chip"
              aria-label={t.pays(name)}
              aria-pressed={pays}
              onClick={() => type(pays ? text.slice(1) : `-${text.replace("+", "")}`)}
            >
              ±
            </button>
            <input
              class="sheet-input"
              inputMode={currency ? "decimal" : "numeric"}
              autocomplete="off"
              placeholder={money(currency).plain(0)}
              aria-label={name}
              aria-invalid={!(Math.abs(amountOf(text, currency)) <= largestAmount)}
              value={text}
              onInput={(event) => type(event.currentTarget.value)}
            />
          </div>
        );
      })}
    </div>
  );
}

function SittingOut({ draft: { table, fields }, edit }: Props) {
  return (
    <Chips label={texts().sheetKeeper.whoSitsOut}>
      {table.players.map((name) => (
        <Chip
          key={name}
          label={<Name name={name} />}
          on={fields.out.includes(name)}
          onTap={() => edit({ out: toggled(fields.out, name, table.out.length) })}
        />
      ))}
    </Chips>
  );
}

/** Asks what the chosen kind of row may hold under the table's rules, and nothing else. */
export function RowFields({ draft, edit, judged, children }: Props & { children: ComponentChildren }) {
  const t = texts().sheetKeeper;
  const { table, fields } = draft;
  const traits = traitsOf(draft);
  const kinds: RowKind[] = [
    ...table.kinds.map(({ kind }) => kind),
    ...(table.may_pass ? ["pass" as const] : []),
    "bock",
    "free",
  ];
  const short: Partial<Record<RowKind, string>> = t.shortKinds;
  return (
    <div class="row-fields">
      {draft.imported && <p class="sheet-note">{t.imported}</p>}
      <Chips label={t.kind} bare>
        {kinds.map((kind) => (
          <Chip
            key={kind}
            label={short[kind] ?? rowName({ kind })}
            on={kind === fields.kind}
            onTap={() => edit({ kind })}
          />
        ))}
      </Chips>
      {traits && <Game draft={draft} edit={edit} judged={judged} traits={traits} />}
      {fields.kind === "free" && <FreeAmounts draft={draft} edit={edit} />}
      {fields.kind === "bock" && <p>{t.bockDoubles(table.players.length)}</p>}
      {(traits || fields.kind === "pass") && table.out.length > 0 && <SittingOut draft={draft} edit={edit} />}
      <input
        class="sheet-input"
        placeholder={t.note}
        aria-label={t.note}
        value={fields.note ?? ""}
        onInput={(event) => edit({ note: event.currentTarget.value })}
      />
      {children}
    </div>
  );
}
