import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { language, texts } from "../i18n/language";
import { callName, contractName } from "../i18n/words";
import { Next } from "../learn/parts";
import type { Reply } from "../net/api";
import { useReply } from "../net/useReply";
import { Link } from "../router";
import { drillRules } from "../settings";
import { offerFocus, walkButtons } from "../table/focus";
import { seats } from "../table/steps";
import { Amount } from "../ui/Amount";
import { CardImage } from "../ui/CardImage";
import { Page } from "../ui/Page";
import { Pending } from "../ui/Pending";
import { PresetChoice } from "../ui/PresetChoice";
import type { BiddingDrill, DrilledBid } from "../wire";
import { fetchBidding } from "./api";
import { useScore } from "./score";

const nameOf = ({ contract }: DrilledBid) => (contract ? contractName(contract) : callName("pass"));

function Situation({ drill: { hand, seat, auction } }: { drill: BiddingDrill }) {
  const t = texts().drills.bidding;
  return (
    <div class="drill-felt">
      <ol class="drill-auction" aria-label={texts().table.auction}>
        {seats.map((other) => {
          const said = auction.find((one) => one.seat === other);
          return (
            <li key={other} aria-current={other === seat || undefined}>
              <small>{t.seats[other]}</small> {other === seat ? texts().words.you : said ? callName(said.call) : "…"}
            </li>
          );
        })}
      </ol>
      <fieldset class="drill-hand" aria-label={texts().table.hand}>
        {hand.map((card) => (
          <CardImage key={card} card={card} />
        ))}
      </fieldset>
    </div>
  );
}

function Options({ bids, onChoose }: { bids: DrilledBid[]; onChoose: (bid: DrilledBid) => void }) {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => offerFocus(root.current?.querySelector("button")), []);
  return (
    <div ref={root} class="drill-options" role="toolbar" aria-labelledby="drill-prompt" onKeyDown={walkButtons}>
      {bids.map((bid, i) => (
        <button key={i} type="button" class="button" data-bid={i} onClick={() => onChoose(bid)}>
          {nameOf(bid)}
        </button>
      ))}
    </div>
  );
}

function Values({ bids, chosen }: { bids: DrilledBid[]; chosen: DrilledBid }) {
  const t = texts().drills.bidding;
  const percent = new Intl.NumberFormat(language.value, { style: "percent" });
  return (
    <table class="drill-values">
      <thead>
        <tr>
          <th scope="col">{t.bid}</th>
          <th scope="col">{t.chance}</th>
          <th scope="col">{t.money}</th>
        </tr>
      </thead>
      <tbody>
        {[...bids]
          .sort((a, b) => b.value - a.value)
          .map((bid) => (
            <tr key={nameOf(bid)} aria-current={bid === chosen || undefined}>
              <th scope="row">{nameOf(bid)}</th>
              <td>{percent.format(bid.chance)}</td>
              <td>
                <b>
                  <Amount value={Math.round(bid.value)} />
                </b>
                <small> ±{Math.ceil(bid.noise)}</small>
              </td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

interface Props {
  ask: () => Promise<Reply<BiddingDrill>>;
  onAnswer: (right: boolean) => void;
  onNext: () => void;
}

function Exercise({ ask, onAnswer, onNext }: Props) {
  const t = texts().drills.bidding;
  const asked = useReply(ask);
  const [chosen, setChosen] = useState<DrilledBid>();
  const drill = asked.body;
  if (!drill) return <Pending asked={asked} label={t.dealing} />;

  function choose(bid: DrilledBid) {
    setChosen(bid);
    onAnswer(!!bid.accepted);
  }

  const best = drill.bids.find((bid) => bid.best) as DrilledBid;
  const verdict = chosen && (chosen.best ? "best" : chosen.accepted ? "close" : "wrong");
  const words = {
    best: t.best,
    close: t.close(nameOf(best)),
    wrong: t.wrong(nameOf(best), Math.round(best.value) - Math.round(chosen?.value ?? 0)),
  };
  return (
    <>
      <Situation drill={drill} />
      <p id="drill-prompt" class="drill-prompt" role="status" data-verdict={verdict}>
        {verdict ? words[verdict] : t.task}
      </p>
      {chosen ? (
        <>
          <Values bids={drill.bids} chosen={chosen} />
          <Next label={t.next} onClick={onNext} />
          <p class="drill-note">{t.method}</p>
        </>
      ) : (
        <Options bids={drill.bids} onChoose={choose} />
      )}
    </>
  );
}

/** The next hand is worked out while the player thinks about this one. */
function Hands({ onAnswer }: Pick<Props, "onAnswer">) {
  const [round, setRound] = useState(0);
  const coming = useRef<Promise<Reply<BiddingDrill>>>(undefined);

  async function ask() {
    const ready = await coming.current;
    const reply = ready && !ready.trouble ? ready : await fetchBidding(drillRules.value);
    coming.current = reply.trouble ? undefined : fetchBidding(drillRules.value);
    return reply;
  }

  return <Exercise key={round} ask={ask} onAnswer={onAnswer} onNext={() => setRound(round + 1)} />;
}

/** Hand after hand to judge. */
export function Bidding() {
  const t = texts().drills;
  const [{ asked, right }, note] = useScore("bidding");
  return (
    <Page title={t.bidding.title} lead={asked ? t.score(right, asked) : t.bidding.lead}>
      <div class="drill">
        <Hands key={drillRules.value} onAnswer={note} />
      </div>
      <PresetChoice setting={drillRules} />
      <Link href="/learn" class="button">
        {texts().learn.allLessons}
      </Link>
    </Page>
  );
}
