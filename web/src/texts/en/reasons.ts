import type { Facts, Sentences } from "../../result/reasons";

const declarers = (f: Facts) => (f.alone ? "declarer" : "declarer’s side");

export const reasons: Sentences = {
  declarers_61: (f) => `The ${declarers(f)} needs ${f.toWin} points to win, and took ${f.side}.`,
  declarers_90: (f) =>
    `Won, but one point short of Schneider: the ${declarers(f)} needs ${f.forSchneider} for that, and took ${f.took}.`,
  defence_60: (f) => `The defence needs ${f.toWin} points to win, and took ${f.rest}.`,
  sixty_all: (f) => `At 60:60 the defence wins: the ${declarers(f)} needs 61 points.`,
  defence_89: (f) =>
    `The defence wins, but one point short of Schneider: it needs ${f.forSchneider} for that, and took ${f.took}.`,
  declarers_schneider: (f) =>
    `Schneider: the ${declarers(f)} needs ${f.forSchneider} points for that, and took ${f.side}.`,
  defence_schneider: (f) => `Schneider: the defence needs only ${f.forSchneider} points for that, and took ${f.rest}.`,
  blank_trick: () => "Schneider, but not Schwarz: that takes every trick, and the losers took one without points.",
  declarers_schwarz: (f) => `Schwarz: the ${declarers(f)} took every trick. It is paid on top of Schneider.`,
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
  tie_by_trump: (f) => `A tie at ${f.side} points, so the one who took the highest trump loses.`,
  bettel_made: () => "The Bettel is made: the declarer took no trick. Card points do not count.",
  bettel_lost: (f) => `A Bettel may take no trick. The declarer took trick ${f.trick}, and that ends it.`,
  draw: () => "At 60:60 nobody pays: either side needs 61 points.",
  pair_won: (f) => `The winners needed ${f.toWin} points, and took ${f.took}.`,
  pair_sixty_all: () => "At 60:60 the side that needed 61 points loses.",
  pair_schneider: (f) => `Schneider: the winners needed ${f.forSchneider} points for that, and took ${f.took}.`,
  pair_schwarz: () => "Schwarz: the winners took every trick. It is paid on top of Schneider.",
  unpaid: () => "These rules pay nothing for Schneider or Schwarz in this game.",
  durchmarsch: (f) => `Durchmarsch: 91 points or more win a Ramsch, here ${f.side}.`,
  all_passed: (f) =>
    `Each pays ${f.stake} into the Stock. The next Rufspiel’s declarers win it, or double it if they lose.`,
};
