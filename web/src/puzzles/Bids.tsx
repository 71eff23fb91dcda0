import { texts } from "../i18n/language";
import { contractName } from "../i18n/words";
import type { Choice } from "../wire";

export function bidChoiceName({ contract }: Choice): string {
  return contract ? contractName(contract) : texts().puzzles.pass;
}

/** The answers to a puzzle about a bid, in an order that gives nothing away. */
export function Bids({ choices, onAnswer }: { choices: Choice[]; onAnswer: (choice: Choice) => void }) {
  const key = ({ contract }: Choice) => (contract ? `${contract.kind}${contract.suit}${!!contract.tout}` : "");
  return (
    <fieldset class="puzzle-bids" aria-label={texts().puzzles.bid.question}>
      {[...choices]
        .sort((a, b) => key(a).localeCompare(key(b)))
        .map((choice) => (
          <button key={key(choice)} type="button" class="button" onClick={() => onAnswer(choice)}>
            {bidChoiceName(choice)}
          </button>
        ))}
    </fieldset>
  );
}
