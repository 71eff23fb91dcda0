/** The sentence that names the rule behind a result. The server decides; this only puts it into words. */
import { defineTexts } from "../i18n/language";
import type { Reason } from "../protocol";

export interface Facts {
  /** The card points of `result.side`, and of everyone else. */
  side: number;
  rest: number;
  /** The declarer had no partner. */
  alone: boolean;
  /** What the viewer pays or is paid. */
  stake: number;
  /** The last trick that counted: its number from 1, and its card points. */
  trick: number;
  trickPoints: number;
}

/** Scores on a threshold look like mistakes unless they are spelled out. */
type Edge = "sixty_all" | "declarers_90" | "defence_89" | "blank_trick" | "tout_lost_blank";
type Sentences = Record<Reason | Edge, (facts: Facts) => string>;

const enDeclarers = (f: Facts) => (f.alone ? "declarer" : "declarer’s side");
const deDeclarers = (f: Facts) => (f.alone ? "der Spielmacher" : "die Spielerpartei");
const nbDeclarers = (f: Facts) => (f.alone ? "spillefører" : "spilleførers side");

const en: Sentences = {
  declarers_61: (f) => `The ${enDeclarers(f)} needs 61 points to win, and took ${f.side}.`,
  declarers_90: (f) => `Won, but one point short of Schneider: the ${enDeclarers(f)} needs 91 for that, and took 90.`,
  defence_60: (f) => `The defence needs 60 points to win, and took ${f.rest}.`,
  sixty_all: (f) => `At 60:60 the defence wins: the ${enDeclarers(f)} needs 61 points.`,
  defence_89: () => "The defence wins, but one point short of Schneider: it needs 90 for that, and took 89.",
  declarers_schneider: (f) => `Schneider: the ${enDeclarers(f)} needs 91 points for that, and took ${f.side}.`,
  defence_schneider: (f) => `Schneider: the defence needs only 90 points for that, and took ${f.rest}.`,
  blank_trick: () => "Schneider, but not Schwarz: that takes every trick, and the losers took one without points.",
  declarers_schwarz: (f) => `Schwarz: the ${enDeclarers(f)} took every trick. It is paid on top of Schneider.`,
  defence_schwarz: () => "Schwarz: the defence took every trick. It is paid on top of Schneider.",
  tout_made: () => "The Tout is made: the declarer took every trick. Schneider and Schwarz are not paid in a Tout.",
  tout_lost: (f) => `A Tout needs every trick. The defence took trick ${f.trick}, and that ends it.`,
  tout_lost_blank: (f) =>
    `A Tout needs every trick. The defence took trick ${f.trick}, and that counts even without points.`,
  sie: () => "A Sie: all the highest trumps in one hand. It cannot lose, so it is shown and not played.",
  most_points: (f) => `In a Ramsch the most points lose: here ${f.side}.`,
  tie_tricks: (f) => `A tie at ${f.side} points, so the one with more tricks loses.`,
  tie_trumps: (f) => `A tie at ${f.side} points and in tricks, so the one with more trumps in them loses.`,
  tie_highest_trump: (f) => `A tie at ${f.side} points, in tricks and in trumps, so the highest trump taken loses.`,
  tie_later_trick: (f) => `A tie at ${f.side} points and in all else, so the one who took the later trick loses.`,
  durchmarsch: (f) => `Durchmarsch: 91 points or more win a Ramsch, here ${f.side}.`,
  all_passed: (f) =>
    `Each pays ${f.stake} into the Stock. The next Rufspiel’s declarers win it, or double it if they lose.`,
};

export const reasonTexts = defineTexts({
  en,
  de: {
    declarers_61: (f) => `Zum Sieg braucht ${deDeclarers(f)} 61 Augen und hat ${f.side}.`,
    declarers_90: (f) => `Mit 90 Augen gewinnt ${deDeclarers(f)} ohne Schneider: Dafür braucht es 91.`,
    defence_60: (f) => `Den Gegenspielern reichen 60 Augen zum Sieg, sie haben ${f.rest}.`,
    sixty_all: (f) => `Bei 60:60 gewinnen die Gegenspieler, denn ${deDeclarers(f)} braucht 61 Augen.`,
    defence_89: () => "Die Gegenspieler gewinnen, aber ohne Schneider: Dafür brauchen sie 90 Augen, sie haben 89.",
    declarers_schneider: (f) => `Schneider: Dafür braucht ${deDeclarers(f)} 91 Augen und hat ${f.side}.`,
    defence_schneider: (f) => `Schneider: Dafür reichen den Gegenspielern 90 Augen, sie haben ${f.rest}.`,
    blank_trick: () => "Schneider, aber nicht Schwarz: Auch ein Stich ohne Augen ist ein Stich.",
    declarers_schwarz: (f) => `Schwarz: Alle Stiche hat ${deDeclarers(f)} gemacht. Das zählt zusätzlich zum Schneider.`,
    defence_schwarz: () => "Schwarz: Die Gegenspieler haben alle Stiche. Das zählt zusätzlich zum Schneider.",
    tout_made: () => "Der Tout ist durch: alle Stiche für den Spielmacher. Schneider und Schwarz zählen dabei nicht.",
    tout_lost: (f) => `Ein Tout braucht alle Stiche. Der ${f.trick}. ging an die Gegenspieler, damit ist er verloren.`,
    tout_lost_blank: (f) =>
      `Ein Tout braucht alle Stiche. Der ${f.trick}. ging an die Gegenspieler, und er zählt auch ohne Augen.`,
    sie: () => "Ein Sie: alle höchsten Trümpfe in einer Hand. Er ist unverlierbar und wird nur aufgelegt.",
    most_points: (f) => `Im Ramsch verliert, wer die meisten Augen hat: hier ${f.side}.`,
    tie_tricks: (f) => `Gleichstand mit ${f.side} Augen: Es verliert, wer mehr Stiche hat.`,
    tie_trumps: (f) => `Gleichstand mit ${f.side} Augen und bei den Stichen: Es verliert, wer mehr Trümpfe darin hat.`,
    tie_highest_trump: (f) =>
      `Gleichstand mit ${f.side} Augen, bei Stichen und Trümpfen: Es verliert, wer den höchsten Trumpf eingenommen hat.`,
    tie_later_trick: (f) => `Gleichstand mit ${f.side} Augen und in allem anderen: Der spätere Stich verliert.`,
    durchmarsch: (f) => `Durchmarsch mit ${f.side} Augen! Ab 91 ist der Ramsch gewonnen.`,
    all_passed: (f) =>
      `Jeder zahlt ${f.stake} in den Stock. Wer das nächste Rufspiel spielt, gewinnt ihn oder muss ihn aufdoppeln.`,
  },
  nb: {
    declarers_61: (f) => `Det trengs 61 kortpoeng for å vinne, og ${nbDeclarers(f)} fikk ${f.side}.`,
    declarers_90: (f) => `Med 90 kortpoeng vinner ${nbDeclarers(f)}, men Schneider krever 91.`,
    defence_60: (f) => `Forsvaret trenger 60 kortpoeng for å vinne, og fikk ${f.rest}.`,
    sixty_all: (f) => `Ved 60:60 vinner forsvaret, for ${nbDeclarers(f)} trenger 61 kortpoeng.`,
    defence_89: () => "Forsvaret vinner, men er ett poeng fra Schneider: Til det trengs 90, og de fikk 89.",
    declarers_schneider: (f) => `Schneider krever 91 kortpoeng, og ${nbDeclarers(f)} fikk ${f.side}.`,
    defence_schneider: (f) => `Forsvaret trenger bare 90 kortpoeng til Schneider, og fikk ${f.rest}.`,
    blank_trick: () => "Schneider, men ikke Schwarz: Det krever alle stikk, og taperne fikk et stikk uten poeng.",
    declarers_schwarz: (f) => `Schwarz: Alle stikkene gikk til ${nbDeclarers(f)}. Det kommer i tillegg til Schneider.`,
    defence_schwarz: () => "Schwarz: Forsvaret tok alle stikkene. Det kommer i tillegg til Schneider.",
    tout_made: () => "Tout er vunnet: Spillefører tok alle stikkene. Schneider og Schwarz regnes ikke i Tout.",
    tout_lost: (f) => `Tout krever alle stikk. Forsvaret tok stikk nr. ${f.trick}, og dermed er spillet tapt.`,
    tout_lost_blank: (f) =>
      `Tout krever alle stikk. Forsvaret tok stikk nr. ${f.trick}, og det teller også uten poeng.`,
    sie: () => "Sie: alle de høyeste trumfene på én hånd. Den kan ikke tapes, så kortene legges bare opp.",
    most_points: (f) => `I Ramsch taper den som har flest kortpoeng: her ${f.side}.`,
    tie_tricks: (f) => `Likt med ${f.side} kortpoeng, så den med flest stikk taper.`,
    tie_trumps: (f) => `Likt med ${f.side} kortpoeng og i stikk, så den med flest trumf i stikkene taper.`,
    tie_highest_trump: (f) =>
      `Likt med ${f.side} kortpoeng, i stikk og i trumf, så den som tok inn den høyeste trumfen, taper.`,
    tie_later_trick: (f) => `Likt med ${f.side} kortpoeng og i alt annet, så den som tok stikk sist, taper.`,
    durchmarsch: (f) => `Durchmarsch: 91 kortpoeng eller mer vinner en Ramsch, her ${f.side}.`,
    all_passed: (f) =>
      `Alle betaler ${f.stake} til potten (Stock). Paret som spiller neste Rufspiel, vinner den eller må doble den.`,
  },
});

function edge(reason: Reason, { side, rest, trickPoints }: Facts): Edge | undefined {
  if (reason === "declarers_61" && side === 90) return "declarers_90";
  if (reason === "defence_60" && rest === 60) return "sixty_all";
  if (reason === "defence_60" && rest === 89) return "defence_89";
  if (reason.endsWith("_schneider") && Math.min(side, rest) === 0) return "blank_trick";
  if (reason === "tout_lost" && trickPoints === 0) return "tout_lost_blank";
  return undefined;
}

export function explain(reason: Reason, facts: Facts): string {
  return reasonTexts()[edge(reason, facts) ?? reason](facts);
}
