import type { Facts } from "../../result/reasons";
import type { Texts } from "../en";

const declarers = (f: Facts) => (f.alone ? "der Spielmacher" : "die Spielerpartei");

export const reasons: Texts["reasons"] = {
  declarers_61: (f) => `Zum Sieg braucht ${declarers(f)} ${f.toWin} Augen und hat ${f.side}.`,
  declarers_90: (f) =>
    `Mit ${f.took} Augen gewinnt ${declarers(f)} ohne Schneider: Dafür braucht es ${f.forSchneider}.`,
  defence_60: (f) => `Den Gegenspielern reichen ${f.toWin} Augen zum Sieg, sie haben ${f.rest}.`,
  sixty_all: (f) => `Bei 60:60 gewinnen die Gegenspieler, denn ${declarers(f)} braucht 61 Augen.`,
  defence_89: (f) =>
    `Die Gegenspieler gewinnen, aber ohne Schneider: Dafür brauchen sie ${f.forSchneider} Augen, sie haben ${f.took}.`,
  declarers_schneider: (f) => `Schneider: Dafür braucht ${declarers(f)} ${f.forSchneider} Augen und hat ${f.side}.`,
  defence_schneider: (f) => `Schneider: Dafür reichen den Gegenspielern ${f.forSchneider} Augen, sie haben ${f.rest}.`,
  blank_trick: () => "Schneider, aber nicht Schwarz: Auch ein Stich ohne Augen ist ein Stich.",
  declarers_schwarz: (f) => `Schwarz: Alle Stiche hat ${declarers(f)} gemacht. Das zählt zusätzlich zum Schneider.`,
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
  tie_by_trump: (f) => `Gleichstand mit ${f.side} Augen: Es verliert, wer den höchsten Trumpf eingenommen hat.`,
  bettel_made: () => "Der Bettel ist durch: kein Stich für den Spielmacher. Augen zählen dabei nicht.",
  bettel_lost: (f) =>
    `Im Bettel darf der Spielmacher keinen Stich machen. Er hat den ${f.trick}. bekommen und damit verloren.`,
  draw: () => "Bei 60:60 zahlt keiner: Zum Sieg braucht jede Partei 61 Augen.",
  pair_won: (f) => `Die Sieger brauchen ${f.toWin} Augen und haben ${f.took}.`,
  pair_sixty_all: () => "Bei 60:60 verliert die Partei, die 61 Augen braucht.",
  pair_schneider: (f) => `Schneider: Dafür brauchen die Sieger ${f.forSchneider} Augen, sie haben ${f.took}.`,
  pair_schwarz: () => "Schwarz: Die Sieger haben alle Stiche. Das zählt zusätzlich zum Schneider.",
  unpaid: () => "Schneider und Schwarz werden nach diesen Regeln hier nicht bezahlt.",
  durchmarsch: (f) => `Durchmarsch mit ${f.side} Augen! Ab 91 ist der Ramsch gewonnen.`,
  all_passed: (f) =>
    `Jeder zahlt ${f.stake} in den Stock. Wer das nächste Rufspiel spielt, gewinnt ihn oder muss ihn aufdoppeln.`,
};
