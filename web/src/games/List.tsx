import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { texts } from "../i18n/language";
import { contractName, kinds } from "../i18n/words";
import type { Trouble } from "../net/api";
import { useReply } from "../net/useReply";
import { Amount } from "../ui/Amount";
import { Icon } from "../ui/Icon";
import { Pending } from "../ui/Pending";
import type { Kind, OwnDeal, Skill } from "../wire";
import { ask, changed, revision, stalled } from "./history";
import { dateOf, Failure, moneyOf, useOpening } from "./open";

interface Filter {
  kind?: Kind;
  role?: Skill;
  mistakes?: 1;
}

/** These outlive the screen, so that he comes back from a review to the list as it was. */
const filter = signal<Filter>({});
const pages = signal(1);

function narrow(by: Filter) {
  filter.value = { ...filter.value, ...by };
  pages.value = 1;
}

interface SelectProps<T> {
  label: string;
  all: string;
  options: Record<string, string>;
  value?: T;
  onChange: (value?: T) => void;
}

function Select<T extends string>({ label, all, options, value, onChange }: SelectProps<T>) {
  return (
    <select
      aria-label={label}
      value={value ?? ""}
      onChange={({ currentTarget }) => onChange((currentTarget.value || undefined) as T)}
    >
      <option value="">{all}</option>
      {Object.entries(options).map(([option, name]) => (
        <option key={option} value={option}>
          {name}
        </option>
      ))}
    </select>
  );
}

function Filters() {
  const t = texts().games;
  const { kind, role, mistakes } = filter.value;
  return (
    <div class="games-filters">
      <Select
        label={t.contract}
        all={t.allContracts}
        options={kinds}
        value={kind}
        onChange={(kind) => narrow({ kind })}
      />
      <Select label={t.role} all={t.allRoles} options={t.roles} value={role} onChange={(role) => narrow({ role })} />
      <label>
        <input type="checkbox" checked={!!mistakes} onChange={() => narrow({ mistakes: mistakes ? undefined : 1 })} />
        {t.withMistakes}
      </label>
    </div>
  );
}

function Row({ deal }: { deal: OwnDeal }) {
  const t = texts().games;
  const { open, failure } = useOpening(deal);
  const [trouble, setTrouble] = useState<Trouble>();
  const [removing, setRemoving] = useState(false);
  const { game, role, grades, origin } = deal;
  const mistakes = grades?.mistakes?.length ?? 0;
  const mark = origin ? t.imported : deal.practice ? t.tookBack : deal.assisted && t.assisted;

  async function remove() {
    const reply = await ask("DELETE /api/games/{game}", { path: { game: deal.id } });
    setTrouble(reply.trouble);
    if (!reply.trouble) changed();
  }

  return (
    <li data-deal={grades ? mistakes : "ungraded"}>
      <button type="button" class="games-row" onClick={() => open()}>
        <span>
          <b>{game.contract ? contractName(game.contract) : texts().table.allPassed}</b>
          <small>{[role !== "bidding" && t.roles[role], dateOf(deal), mark].filter(Boolean).join(" · ")}</small>
        </span>
        <span class="games-outcome">
          <Amount value={deal.payout} write={moneyOf(deal).signed} />
          <small class={mistakes ? "loss" : undefined}>{grades ? t.mistakes(mistakes) : t.ungraded}</small>
        </span>
      </button>
      {origin && (
        <button
          type="button"
          class="icon-button"
          aria-label={t.remove}
          title={t.remove}
          aria-expanded={removing}
          data-remove
          onClick={() => setRemoving(!removing)}
        >
          <Icon name={removing ? "close" : "bin"} />
        </button>
      )}
      {removing && (
        <button type="button" class="button games-wide" data-confirm onClick={remove}>
          {t.remove}
        </button>
      )}
      {failure}
      <Failure trouble={trouble} />
    </li>
  );
}

/** A page of rows, and after it the next page or the button for that. */
function Rows({
  before,
  number,
  onUngraded,
}: {
  before?: string;
  number: number;
  onUngraded: (count: number) => void;
}) {
  const t = texts().games;
  const asked = useReply(
    () => ask("GET /api/games", { query: { ...filter.value, before } }),
    [revision.value, filter.value, before],
  );
  const { body } = asked;
  useEffect(() => body && onUngraded(body.ungraded), [body]);
  if (!body)
    return (
      <li>
        <Pending asked={asked} />
      </li>
    );

  // The button goes, so the focus moves to the row above it, from where the new ones follow.
  function more({ currentTarget }: { currentTarget: HTMLElement }) {
    currentTarget.parentElement?.previousElementSibling?.querySelector("button")?.focus();
    pages.value = number + 1;
  }

  return (
    <>
      {body.games.map((deal) => (
        <Row key={deal.id} deal={deal} />
      ))}
      {number === 1 && body.games.length === 0 && (
        <li class="games-empty">{Object.values(filter.value).some(Boolean) ? t.noneMatch : t.none}</li>
      )}
      {body.next && number < pages.value && <Rows before={body.next} number={number + 1} onUngraded={onUngraded} />}
      {body.next && number >= pages.value && (
        <li>
          <button type="button" class="button games-wide" data-more onClick={more}>
            {t.more}
          </button>
        </li>
      )}
    </>
  );
}

export function List() {
  const t = texts().games;
  const [ungraded, setUngraded] = useState(0);
  return (
    <section class="games-all">
      <Filters />
      <p class="games-note">{ungraded > 0 && (stalled.value ? t.stalled : t.grading(ungraded))}</p>
      <ol class="games-list">
        <Rows number={1} onUngraded={setUngraded} />
      </ol>
    </section>
  );
}
