import { contractName } from "../i18n/words";
import type { View } from "../protocol";
import { CardImage, SuitSign } from "../ui/CardImage";
import { who } from "./narration";
import type { Scene } from "./scene";
import { texts } from "./texts";

/** The slate in the corner, on which the game being played is chalked up. */
export function Slate({ view, scene }: { view: View; scene: Scene }) {
  const t = texts();
  const { contract, called } = scene;
  return (
    <div class="slate">
      {called ? <CardImage card={called} decorative /> : contract?.suit && <SuitSign suit={contract.suit} decorative />}
      <p>
        <span class="slate-note">
          {t.deal(view.deal)}
          {contract?.declarer !== undefined && ` · ${t.declares(who(view, contract.declarer))}`}
        </span>
        <span class="slate-game" data-slate>
          {contract ? contractName(contract) : t.bidding}
        </span>
      </p>
    </div>
  );
}
