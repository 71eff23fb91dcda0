import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { callName, contractName, suitName } from "../i18n/words";
import type { Action, Call, Contract } from "../protocol";
import { SuitSign } from "../ui/CardImage";
import { offerFocus, walkButtons } from "./focus";
import { texts } from "./texts";
import "./choices.css";

type Act = (action: Action) => void;

function Choices({ title, children }: { title: string; children: ComponentChildren }) {
  const root = useRef<HTMLElement>(null);
  const heading = useId();
  useLayoutEffect(() => offerFocus(root.current?.querySelector("button")), []);
  return (
    <section ref={root} class="choices" aria-labelledby={heading} onKeyDown={walkButtons}>
      <h2 id={heading}>{title}</h2>
      {children}
    </section>
  );
}

export function Bidding({ calls, noCall, act }: { calls: Call[]; noCall?: boolean; act: Act }) {
  const t = texts();
  const warning = useId();
  const [lowest, ...higher] = calls.filter((call) => call !== "pass");
  const button = (call: Call, look: string) => (
    <button
      key={call}
      type="button"
      class={`button ${look}`}
      data-call={call}
      aria-describedby={noCall && call !== "pass" ? warning : undefined}
      onClick={() => act({ call })}
    >
      {callName(call)}
    </button>
  );
  return (
    <Choices title={t.yourBid}>
      <div class="choices-main">
        {calls.includes("pass") && button("pass", "")}
        {lowest && button(lowest, "primary")}
      </div>
      {noCall && lowest && (
        <p id={warning} class="choices-warning" data-no-call>
          {t.noCall}
        </p>
      )}
      {higher.length > 0 && (
        <div class="choices-higher">
          <span class="choices-label">{t.orHigher}</span>
          {higher.map((call) => button(call, "quiet"))}
        </div>
      )}
    </Choices>
  );
}

const rankOf = ({ kind, tout }: Contract) => (tout ? `${kind}-tout` : kind);

/** One row for each rank of contract, with a button for each suit in which it can be played. */
export function Declaring({ contracts, act }: { contracts: Contract[]; act: Act }) {
  const t = texts();
  return (
    <Choices title={t.yourContract}>
      {[...new Set(contracts.map(rankOf))].map((rank) => {
        const row = contracts.filter((contract) => rankOf(contract) === rank);
        const { kind, tout, suit } = row[0] as Contract;
        return (
          <div key={rank} class="choices-row">
            {suit && <span class="choices-label">{contractName({ kind, tout })}</span>}
            {row.map((contract) => (
              <button
                key={contract.suit}
                type="button"
                class={contract.suit ? "button suit" : "button"}
                data-contract={contract.suit ? `${rank}-${contract.suit}` : rank}
                aria-label={contractName(contract)}
                onClick={() => act({ contract })}
              >
                {contract.suit && <SuitSign suit={contract.suit} decorative />}
                {contract.suit ? suitName(contract.suit) : contractName(contract)}
              </button>
            ))}
          </div>
        );
      })}
    </Choices>
  );
}
