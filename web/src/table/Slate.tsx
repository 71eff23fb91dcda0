import { useState } from "preact/hooks";
import { LastRoundNote } from "../evening";
import { Seal, ShortSeal } from "../fair/Seal";
import { spokenContract, tableTexts } from "../i18n/dialect";
import { texts } from "../i18n/language";
import { useMoney } from "../ui/Amount";
import { CardImage, SuitSign } from "../ui/CardImage";
import { Dialog } from "../ui/Dialog";
import type { Contract, View } from "../wire";
import { narrate, peopleAt, who } from "./narration";
import type { Scene } from "./scene";
import type { Step } from "./steps";

const spoken: Step["kind"][] = ["shuffle", "double", "call", "contract", "answer", "exchange"];

function aim(view: View, { declarer, muss }: Contract): string {
  const t = tableTexts();
  if (declarer === undefined) return t.mostPointsLose;
  if (view.display.unnamed) return t.crosswise;
  return (muss ? t.mustPlay : t.declares)(who(view, declarer));
}

/** The slate in the corner, on which the game being played is chalked up. A tap recalls all that was said. */
export function Slate({ view, scene, past }: { view: View; scene: Scene; past: Step[] }) {
  const t = tableTexts();
  const [open, setOpen] = useState(false);
  const money = useMoney();
  const { contract, called } = scene;
  const { first_deal, last_deal } = view.evening;
  return (
    <>
      <button type="button" class="slate" title={t.auction} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {called ? (
          <CardImage card={called} decorative />
        ) : (
          contract?.suit && <SuitSign suit={contract.suit} decorative />
        )}
        <span class="slate-lines">
          <span class="slate-note">
            <span class="slate-deal">
              {t.deal(view.deal - first_deal + 1)}
              {/* A last deal that all pass is dealt again, which makes the evening longer. */}
              {last_deal !== undefined && `/${Math.max(last_deal, view.deal) - first_deal + 1}`}
              {contract && " · "}
            </span>
            {contract ? aim(view, contract) : view.fair && peopleAt(view) > 1 && <ShortSeal hash={view.fair.hash} />}
          </span>
          <span class="slate-game" data-slate>
            {contract ? spokenContract(contract) : t.bidding}
          </span>
        </span>
        {!!view.game.bock && (
          <span class="slate-stock" data-bock={view.game.bock}>
            <span class="slate-note">{texts().result.items.bock} </span>×{2 ** view.game.bock}
          </span>
        )}
        {scene.stock > 0 && (
          <span class="slate-stock" data-stock={scene.stock}>
            <span class="slate-note">{t.stock} </span>
            {money.bare(scene.stock)}
          </span>
        )}
      </button>
      {open && (
        <Dialog title={t.auction} onClose={() => setOpen(false)}>
          {!view.daily && <LastRoundNote view={view} />}
          <ol class="slate-history">
            {past.map((step, i) => spoken.includes(step.kind) && <li key={i}>{narrate(view, step)}</li>)}
          </ol>
          {view.fair && <Seal hash={view.fair.hash} />}
        </Dialog>
      )}
    </>
  );
}
