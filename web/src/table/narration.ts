import { texts } from "../i18n/language";
import type { Rank } from "../i18n/words";
import { callName, cardName, contractName, playerName, suitName } from "../i18n/words";
import type { Card, Seat, Suit, View } from "../wire";
import type { Scene } from "./scene";
import { dealer, forehand, isDoubling, type Step, showsPartner } from "./steps";

/** A seat's name in a sentence; none for the viewer. */
export function who(view: View, seat: Seat): string | undefined {
  return seat === view.seat ? undefined : playerName(view.players[seat]);
}

export function peopleAt(view: View): number {
  return view.players.filter((player) => !player.bot && !player.empty).length;
}

/** One step in words, or nothing for a step that is only motion. */
export function narrate(view: View, step: Step): string {
  const t = texts().table;
  const { partner } = view.display;
  const sentences = [deed(view, step)];
  if (partner && showsPartner(view, step)) sentences.push(t.isPartner(who(view, partner.seat)));
  if (step.kind === "card" && step.completes) {
    sentences.push(t.wins(who(view, step.completes.winner), step.completes.points));
  }
  return sentences.join(". ");
}

function deed(view: View, step: Step): string {
  const t = texts().table;
  const { contract } = view.game;
  switch (step.kind) {
    case "shuffle":
      return `${t.deal(view.deal)}: ${t.deals(who(view, dealer))}`;
    case "call":
      return t.says(who(view, step.seat), callName(step.call));
    case "double":
      return step.call === "knock" ? t.knocks(who(view, step.seat)) : t.says(who(view, step.seat), callName(step.call));
    case "contract": {
      const name = contract ? contractName(contract) : "";
      if (step.seat === undefined) return t.eachAlone(name) + (view.display.rules.durchmarsch ? t.unlessMarch : "");
      return `${(contract?.muss ? t.mustPlay : t.declares)(who(view, step.seat))}: ${name}`;
    }
    case "lay-down":
      return t.laysDown(who(view, step.seat));
    case "card":
      return t.plays(who(view, step.seat), cardName(step.card));
    case "end":
      return view.state.phase === "redeal" ? `${t.allPassed}. ${t.dealsNext(who(view, forehand))}` : t.over;
    default:
      return "";
  }
}

/** Why the table stands still, if somebody's absence is the reason. */
function hitchAt(view: View, { turn, phase }: Scene): string | undefined {
  const awaited = view.players.filter((_, seat) => seat !== view.seat && (seat === turn || isDoubling(phase)));
  if (awaited.length > 0 && view.players.every(({ bot, away }) => bot || away)) return texts().table.paused;
  const absent = awaited.find(({ away }) => away === "offline");
  return absent && texts().table.waitingOffline(playerName(absent));
}

/** The line above the hand: what is going on, or what the viewer should do. */
export function promptFor(view: View, scene: Scene): string {
  const t = texts().table;
  const { step, taken, turn } = scene;
  const hitch = scene.caughtUp && hitchAt(view, scene);
  if (hitch) return hitch;
  if (step.kind === "double" && turn !== view.seat) return narrate(view, step);
  if (scene.phase === "deal") return t.deals(who(view, dealer));
  if (taken) return t.wins(who(view, taken.winner), taken.points);
  if (scene.caughtUp && turn === view.seat)
    return scene.phase === "play" && !scene.lying.length ? t.yourLead : t.yourTurn;
  if (step.kind === "contract" || step.kind === "lay-down") return narrate(view, step);
  if (!scene.caughtUp) return "";
  if (turn === undefined) return peopleAt(view) > 1 && isDoubling(scene.phase) ? t.waitingForAll : "";
  const player = view.players[turn];
  return (player?.away ? t.standsIn : t.waiting)(playerName(player));
}

/** Why a card of the hand cannot be played now. */
export function refusalFor(view: View, scene: Scene, card: Card): string {
  const refusal = scene.caughtUp ? view.display.refusals?.[card] : undefined;
  if (!refusal) return texts().table.notYet;
  const concerned = (refusal === "follow_suit" ? scene.lying[0]?.card : scene.called) ?? card;
  return texts().table.refusals[refusal](suitName(concerned[0] as Suit), concerned[1] as Rank);
}
