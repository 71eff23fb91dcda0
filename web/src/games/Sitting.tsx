import { useState } from "preact/hooks";
import { coreReady } from "../core/client";
import { texts } from "../i18n/language";
import { callName, cardName, contractName } from "../i18n/words";
import { useReply } from "../net/useReply";
import { addressAt, playOnAddress } from "../review/place";
import { CardImage } from "../ui/CardImage";
import { Pending } from "../ui/Pending";
import type { DearMistake, Move } from "../wire";
import { ask, revision, useHistory } from "./history";
import { moneyOf, useOpening } from "./open";
import "./games.css";

function nameOf(move: Move): string {
  if ("card" in move) return cardName(move.card);
  return "contract" in move ? contractName(move.contract) : callName(move.call);
}

function Mistake({ dear: { mistake, deal }, apart }: { dear: DearMistake; apart?: boolean }) {
  const t = texts().games;
  const { open, failure } = useOpening(deal, apart);
  const { made, decision, after, cost } = mistake;
  const { contract } = deal.game;
  const stage = "card" in made ? texts().review.trick(Math.floor(after / 4) + 1) : t.skills.bidding;
  // The better move is left to the review, or trying again would be no test.
  return (
    <li data-mistake={decision}>
      <button type="button" class="games-row" onClick={() => open((review) => addressAt(review, decision))}>
        {"card" in made && <CardImage card={made.card} decorative />}
        <span>
          <b>{t.cost(nameOf(made), moneyOf(deal).plain(Math.max(Math.round(cost), 1)))}</b>
          <small>{[contract && contractName(contract), stage].filter(Boolean).join(" · ")}</small>
        </span>
      </button>
      <button
        type="button"
        class="button"
        data-try-again
        onClick={() => open((review) => playOnAddress(review, decision))}
      >
        {t.tryAgain}
      </button>
      {failure}
    </li>
  );
}

interface Props {
  /** Without a round it is his latest sitting, of which nothing is shown unless it has mistakes. */
  round?: string;
  evening?: number;
  apart?: boolean;
}

export function Sitting({ round, evening, apart }: Props) {
  const t = texts().games;
  const asked = useReply(
    () => ask("GET /api/games/sitting", { query: { round, evening } }),
    [revision.value, round, evening],
  );
  if (!asked.body) return round ? <Pending asked={asked} /> : null;
  const { deals, ungraded, dearest } = asked.body;
  if (deals === 0 || (!round && dearest.length === 0)) return null;
  return (
    <section class="games-sitting" data-sitting={ungraded ? "grading" : "graded"}>
      <h2>{round ? t.dearest : t.dearestLast}</h2>
      <ol class="games-list">
        {dearest.map((dear) => (
          <Mistake key={`${dear.deal.id} ${dear.mistake.decision}`} dear={dear} apart={apart} />
        ))}
      </ol>
      {round && (
        <p class="games-note" role="status">
          {ungraded ? t.grading(ungraded) : dearest.length === 0 && t.faultless}
        </p>
      )}
    </section>
  );
}

function Watched(props: Props) {
  useHistory();
  return <Sitting {...props} />;
}

/** The end of an evening. A server grades only for those who ask. */
export function EveningsMistakes(props: Props) {
  const [wanted, setWanted] = useState(false);
  if (wanted || coreReady.value) return <Watched {...props} />;
  return (
    <button type="button" class="button" data-find-mistakes onClick={() => setWanted(true)}>
      {texts().games.findMistakes}
    </button>
  );
}
