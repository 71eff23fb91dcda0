export const drills = {
  title: "Drills",
  lead: "New cards every time, for as long as you like.",
  score: (right: number, asked: number) => `${right} of ${asked} right`,
  bidding: {
    title: "Bidding drill",
    lead: "Judge the hand, then see what each bid is worth.",
    dealing: "The expert is trying out a hand …",
    seats: ["Forehand", "Second", "Third", "Dealer"],
    task: "Do you pass, or what would you play?",
    best: "Right: that is the best choice.",
    close: (best: string) => `Fine: it is a close call between that and “${best}”.`,
    wrong: (best: string, by: number) => `“${best}” is better, by about ${by} a deal.`,
    bid: "Choice",
    chance: "Wins",
    money: "Payout",
    method:
      "The expert tried each choice with up to 300 deals of the other cards; the payout is their average, and ± its standard error. A Rufspiel pays 20. A deal that all pass counts as half won.",
    next: "Next hand",
  },
  counting: {
    title: "Counting drill",
    teach: (tricks: number) =>
      `Watch ${tricks} tricks; your cards play themselves. Count the *trumps* that fall and the *points* that your side takes.`,
    trick: (n: number, all: number) => `Trick ${n} of ${all}. Go on when you have counted it.`,
    begin: "First trick",
    nextTrick: "Next trick",
    toQuestions: "I have counted",
    questions: {
      out: "How many trumps do the other three still hold?",
      points: "How many points has your side taken, this trick included?",
    },
    check: "Check",
    right: "Right.",
    not: (answer: number) => `Not ${answer}.`,
    outIs: (all: number, fallen: number, held: number, out: number) =>
      `${all} trumps − ${fallen} played − ${held} in your hand = *${out}*.`,
    pointsAre: (sum: string) => `Your side has taken ${sum}.`,
    noTrick: "Your side has no trick yet, so *0*.",
    nextDeal: "Next deal",
  },
};
