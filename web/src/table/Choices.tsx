import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { spokenCall, tableTexts } from "../i18n/dialect";
import { bidName, cardName, contractName, suitName } from "../i18n/words";
import { SuitSign } from "../ui/CardImage";
import type { Action, Call, Contract, Display, Kind } from "../wire";
import { offerFocus, walkButtons } from "./focus";
import "./choices.css";

type Act = (action: Action) => void;

/** More ranks than this do not fit a phone at once, and are offered in two steps. */
const ranksAtOnce = 3;

/** A panel that takes the focus as it appears; a new `key` makes it appear anew. */
export function Choices({ title, look = "", children }: { title: string; look?: string; children: ComponentChildren }) {
  const root = useRef<HTMLElement>(null);
  const heading = useId();
  useLayoutEffect(() => offerFocus(root.current?.querySelector("button")), []);
  return (
    <section ref={root} class={`choices ${look}`} aria-labelledby={heading} onKeyDown={walkButtons}>
      <h2 id={heading}>{title}</h2>
      {children}
    </section>
  );
}

function Back({ onClick }: { onClick: () => void }) {
  return (
    <button type="button" class="button quiet back" data-back onClick={onClick}>
      {tableTexts().back}
    </button>
  );
}

export function Bidding({ calls, display, act }: { calls: Call[]; display: Display; act: Act }) {
  const t = tableTexts();
  const warning = useId();
  const [raising, setRaising] = useState(false);
  const { no_call: noCall, unbacked = [], lowest_bid: lowestBid } = display;
  const [lowest, ...above] = calls.filter((call) => call !== "pass");
  // A game that the hand does not hold is worth bidding only as the cheapest way to stay in.
  const higher = above.filter((call) => !unbacked.includes(call));
  const commits = lowest && unbacked.includes(lowest) && t.unbacked(bidName(lowest));
  const caution = noCall ? t.noCall : commits;
  const button = (call: Call, look: string) => (
    <button
      key={call}
      type="button"
      class={`button ${look}`}
      data-call={call}
      aria-describedby={caution && !raising && (noCall ? call !== "pass" : call === lowest) ? warning : undefined}
      onClick={() => act({ call })}
    >
      {spokenCall(call, lowestBid)}
    </button>
  );
  if (raising) {
    return (
      <Choices key="higher" title={t.yourContract}>
        <div class="choices-grid">
          <Back onClick={() => setRaising(false)} />
          {higher.map((call) => button(call, "quiet"))}
        </div>
      </Choices>
    );
  }
  return (
    <Choices key="lowest" title={t.yourBid}>
      <div class="choices-main">
        {calls.includes("pass") && button("pass", "")}
        {lowest && button(lowest, "primary")}
      </div>
      {caution && lowest && (
        <p id={warning} class="choices-warning" data-no-call={noCall}>
          {caution}
        </p>
      )}
      {higher.length > ranksAtOnce && (
        <button type="button" class="button quiet" data-higher onClick={() => setRaising(true)}>
          {t.bidHigher}
        </button>
      )}
      {higher.length > 0 && higher.length <= ranksAtOnce && (
        <div class="choices-higher">
          <span class="choices-label">{t.orHigher}</span>
          {higher.map((call) => button(call, "quiet"))}
        </div>
      )}
    </Choices>
  );
}

const rankOf = ({ kind, tout }: Contract) => (tout ? `${kind}-tout` : kind);

const ranksOf = (contracts: Contract[]) => [...new Set(contracts.map(rankOf))];

/** One rank of contract, with a button for each suit in which it can be played. */
function Row({ contracts, act }: { contracts: Contract[]; act: Act }) {
  const { kind, tout, suit } = contracts[0] as Contract;
  return (
    <div class="choices-row">
      {suit && <span class="choices-label">{contractName({ kind, tout })}</span>}
      {contracts.map((contract) => (
        <button
          key={contract.suit}
          type="button"
          class={contract.suit ? "button suit" : "button"}
          data-contract={contract.suit ? `${rankOf(contract)}-${contract.suit}` : rankOf(contract)}
          aria-label={contractName(contract)}
          onClick={() => act({ contract })}
        >
          {contract.suit && <SuitSign suit={contract.suit} decorative />}
          {contract.card ? cardName(contract.card) : contract.suit ? suitName(contract.suit) : contractName(contract)}
        </button>
      ))}
    </div>
  );
}

/** Every contract at once where they are few; else first the kind, then its suits and its Tout. */
export function Declaring({ contracts, act }: { contracts: Contract[]; act: Act }) {
  const t = tableTexts();
  const [chosen, choose] = useState<Kind>();
  const forced = contracts.some((contract) => contract.muss);
  const why = forced && !chosen && (
    <p class="choices-warning" data-muss>
      {t.whyMuss}
    </p>
  );
  if (!chosen && ranksOf(contracts).length > ranksAtOnce) {
    return (
      <Choices key="kinds" title={t.yourContract}>
        {why}
        <div class="choices-grid kinds">
          {[...new Set(contracts.map(({ kind }) => kind))].map((kind) => (
            <button key={kind} type="button" class="button" data-kind={kind} onClick={() => choose(kind)}>
              {contractName({ kind })}
            </button>
          ))}
        </div>
      </Choices>
    );
  }
  const offered = contracts.filter(({ kind }) => !chosen || kind === chosen);
  const callsNoSau = chosen && offered.some(({ card }) => card && !card.endsWith("A"));
  return (
    <Choices key="contracts" title={t.yourContract}>
      {why}
      {callsNoSau && <p class="choices-warning">{t.whyNoSau}</p>}
      {ranksOf(offered).map((rank) => (
        <Row key={rank} contracts={offered.filter((contract) => rankOf(contract) === rank)} act={act} />
      ))}
      {chosen && <Back onClick={() => choose(undefined)} />}
    </Choices>
  );
}
