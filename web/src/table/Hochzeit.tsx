import { spokenCall, tableTexts } from "../i18n/dialect";
import { playerName } from "../i18n/words";
import { CardImage } from "../ui/CardImage";
import type { Action, Call, View } from "../wire";
import { Choices } from "./Choices";
import { exchangeInWords } from "./narration";
import { exchangeOf, forehand } from "./steps";

const declarerOf = ({ players, game }: View) => playerName(players[game.contract?.declarer ?? forehand]);

export function Proposal({ view, calls, act }: { view: View; calls: Call[]; act: (action: Action) => void }) {
  const t = tableTexts();
  const may = calls.includes("accept");
  return (
    <Choices title={t.willYouAccept} look="told">
      <p>{may ? t.proposal(declarerOf(view)) : t.onlyTrumps}</p>
      <div class="choices-main">
        <button type="button" class="button" data-decline="accept" onClick={() => act({ call: "pass" })}>
          {t.no}
        </button>
        {may && (
          <button type="button" class="button primary" data-call="accept" onClick={() => act({ call: "accept" })}>
            {spokenCall("accept")}
          </button>
        )}
      </div>
    </Choices>
  );
}

/** The card itself is chosen in the hand. */
export function Giving({ view }: { view: View }) {
  const t = tableTexts();
  return (
    <div class="choices told" data-giving>
      <h2>{t.giveCard}</h2>
      <p>{t.giveWhich(declarerOf(view))}</p>
    </div>
  );
}

/** The two cards: face up for those who exchanged them, and face down for everyone else. */
export function Exchange({ view }: { view: View }) {
  const t = tableTexts();
  const own = exchangeOf(view.game, view.seat);
  return (
    <div class="choices told" data-exchange>
      <div class="exchanged">
        {(["gave", "got"] as const).map((way) => (
          <figure key={way} data-exchanged={own?.[way]}>
            {own && <figcaption>{t[way]}</figcaption>}
            <CardImage card={own?.[way]} />
          </figure>
        ))}
      </div>
      {!own && <p>{exchangeInWords(view)}</p>}
    </div>
  );
}
