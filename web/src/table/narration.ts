import { spokenCall, spokenContract, tableTexts } from "../i18n/dialect";
import type { Rank } from "../i18n/words";
import { cardName, playerName, suitName } from "../i18n/words";
import type { Card, Seat, Suit, Trick, View } from "../wire";
import type { Scene } from "./scene";
import { dealer, exchangeOf, forehand, isDoubling, type Step, seatAfter, showsBurden, showsPartner } from "./steps";

/** A seat's name in a sentence; none for the viewer. */
export function who(view: View, seat: Seat): string | undefined {
  return seat === view.seat ? undefined : playerName(view.players[seat]);
}

export function peopleAt(view: View): number {
  return [...view.players, ...(view.out ?? [])].filter((player) => !player.bot && !player.empty).length;
}

/** Who takes a trick, and its points where they count. */
export function trickVerdict(view: View, { winner, points }: Trick): string {
  return tableTexts().wins(who(view, winner), view.display.avoids_tricks ? undefined : points);
}

/** What is unusual about a Bettel or a Kreuz. */
export function explanation(view: View): string {
  const t = tableTexts();
  const { avoids_tricks, rules } = view.display;
  const declarer = who(view, view.game.contract?.declarer ?? forehand);
  return avoids_tricks ? t.avoidsTricks(declarer) : `${t.opposites} ${t.kreuzRules[rules.kreuz ?? "forehand"]}`;
}

/** Why a deal is thrown in. */
export function whyRedeal(view: View): string {
  return view.game.contract ? tableTexts().nobodyAccepts : tableTexts().allPassed;
}

/** The exchange of a Hochzeit. Only the two who made it are told the cards. */
export function exchangeInWords(view: View): string {
  const t = tableTexts();
  const own = exchangeOf(view.game, view.seat);
  if (own) return t.youExchange(cardName(own.gave), cardName(own.got));
  const { declarer = forehand, partner = forehand } = view.game.contract ?? {};
  return t.exchange(playerName(view.players[declarer]), playerName(view.players[partner]));
}

/** One step in words, or nothing for a step that is only motion. */
export function narrate(view: View, step: Step): string {
  const t = tableTexts();
  const { partner, burdened } = view.display;
  const sentences = [deed(view, step)];
  if (step.kind === "contract" && step.explained) sentences.push(explanation(view));
  if (partner?.after && showsPartner(view, step)) sentences.push(t.isPartner(who(view, partner.seat)));
  if (burdened?.after && showsBurden(view, step)) {
    const pair = [burdened.seat, seatAfter(burdened.seat, 2)];
    const [one, other] = pair.filter((seat) => seat !== view.seat).map((seat) => playerName(view.players[seat]));
    sentences.push(t.pairNeeds(one ?? "", other));
  }
  if (step.kind === "card" && step.completes) {
    sentences.push(trickVerdict(view, step.completes));
  }
  return sentences.join(". ");
}

function deed(view: View, step: Step): string {
  const t = tableTexts();
  const { contract } = view.game;
  switch (step.kind) {
    case "shuffle":
      return `${t.deal(view.deal)}: ${t.deals(who(view, dealer))}`;
    case "call":
      return t.says(who(view, step.seat), spokenCall(step.call, view.display.lowest_bid));
    case "answer":
      return (step.call === "accept" ? t.accepts : t.declines)(who(view, step.seat));
    case "exchange":
      return exchangeInWords(view);
    case "double":
      return step.call === "knock"
        ? t.knocks(who(view, step.seat))
        : t.says(who(view, step.seat), spokenCall(step.call));
    case "contract": {
      const name = contract ? spokenContract(contract) : "";
      if (step.seat === undefined && step.explained) return name;
      if (step.seat === undefined) return t.eachAlone(name) + (view.display.rules.durchmarsch ? t.unlessMarch : "");
      return `${(contract?.muss ? t.mustPlay : t.declares)(who(view, step.seat))}: ${name}`;
    }
    case "lay-down":
      return t.laysDown(who(view, step.seat));
    case "card":
      return t.plays(who(view, step.seat), cardName(step.card));
    case "end":
      return view.state.phase === "redeal" ? `${whyRedeal(view)}. ${t.dealsNext(who(view, forehand))}` : t.over;
    default:
      return "";
  }
}

/** Why the table stands still, if somebody's absence is the reason. */
function hitchAt(view: View, { turn, phase }: Scene): string | undefined {
  const awaited = view.players.filter((_, seat) => seat !== view.seat && (seat === turn || isDoubling(phase)));
  if (awaited.length > 0 && [...view.players, ...(view.out ?? [])].every(({ bot, away }) => bot || away))
    return tableTexts().paused;
  const absent = awaited.find(({ away }) => away === "offline");
  return absent && tableTexts().waitingOffline(playerName(absent));
}

/** The line above the hand: what is going on, or what the viewer should do. */
export function promptFor(view: View, scene: Scene): string {
  const t = tableTexts();
  const { step, taken, turn } = scene;
  const hitch = scene.caughtUp && hitchAt(view, scene);
  if (hitch) return hitch;
  if (step.kind === "double" && turn !== view.seat) return narrate(view, step);
  if (scene.phase === "deal") return t.deals(who(view, dealer));
  if (taken) return trickVerdict(view, taken);
  if (scene.caughtUp && turn === view.seat && scene.phase === "exchange") return t.giveCard;
  if (scene.caughtUp && turn === view.seat)
    return scene.phase === "play" && !scene.lying.length ? t.yourLead : t.yourTurn;
  if (step.kind === "contract" || step.kind === "answer" || step.kind === "lay-down") return deed(view, step);
  if (!scene.caughtUp) return "";
  if (turn === undefined) return peopleAt(view) > 1 && isDoubling(scene.phase) ? t.waitingForAll : "";
  const player = view.players[turn];
  return (player?.away ? t.standsIn : t.waiting)(playerName(player));
}

/** Why a card of the hand cannot be played now. */
export function refusalFor(view: View, scene: Scene, card: Card): string {
  const refusal = scene.caughtUp ? view.display.refusals?.[card] : undefined;
  if (!refusal) return tableTexts().notYet;
  const concerned = (refusal === "follow_suit" ? scene.lying[0]?.card : scene.called) ?? card;
  return tableTexts().refusals[refusal](suitName(concerned[0] as Suit), concerned[1] as Rank);
}
