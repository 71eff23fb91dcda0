export const online = {
  kind: "Played",
  kinds: { cards: "Real cards", online: "Online", duplicate: "Duplicate" },
  kindNotes: {
    online: "Players enter by a link, and are taken to their tables by themselves. Bots fill the empty chairs.",
    duplicate: "Online, and every table gets the same deals. You score what you make more than those with your cards.",
  },
  seating: "Seating",
  seatings: { together: "Together", apart: "A table each" },
  togetherTerms: "Players are spread evenly over at least two tables, and bots fill the empty chairs.",
  apartTerms: "Each plays at a table of his own, with the same cards against the same three bots.",
  duplicateTerms: "Every table gets the same deals. You score what you make more than those with your cards.",
  listAdvice: "You can leave this empty: players enter by the link.",
  format: (rounds: number, deals: number) =>
    `${rounds === 1 ? "One round" : `${rounds} rounds`} of ${deals} deals. A deal in which all pass counts too. There are no hints, and a bot plays for whoever is away.`,

  inviteAdvice: "Send this link to the players. They enter there, and are taken to their tables when you start.",
  present: (names: string[], free: number) =>
    `${names.length > 0 ? `Entered: ${names.join(", ")}.` : "Nobody has entered yet."}${free > 0 ? ` Still missing from your list: ${free}. A bot plays for whoever does not come.` : ""}`,
  start: "Start the tournament",
  startNow: (round: number) => `Start round ${round} now`,

  enter: "Play along",
  onTheList: "Are you on the list?",
  beforeStart: "You are in. Keep this page open: it takes you to your table when the organiser starts.",
  waiting: "Other tables are still playing. This page then takes you to your next one.",
  waitingForLast: "The last tables are still playing.",
  fromNextRound: "This round is played without you. You get your seat in the next one.",
  nextRoundIn: (round: number, seconds: number) => `Round ${round} begins in ${seconds} s.`,
  toTable: (table: number) => `To table ${table}`,
  withdraw: "Withdraw",
  withdrawn: "You are not in the next draw.",
  comeBack: "Play again",

  dealOf: (round: number, deal: number, deals: number) => `Round ${round}: deal ${deal} of ${deals}`,
  roundOver: (round: number) => `That was your last deal of round ${round}.`,
  sealedTable: "This table is closed to onlookers",
  sealed: "In duplicate, deals and points are shown once every table has finished the round.",

  deals: "Deals",
  whoseDeals: "Deals of",
  others: "the others",
  comparisonAdvice:
    "The others’ figure is their average. Open a deal to see what each made of this hand. A line there opens the review.",

  refusals: {
    name_taken: "Somebody has entered under this name. Choose another, or ask the organiser.",
    entered_already: "You have entered under another name.",
    dropped_out: "The organiser has taken this name out of the tournament.",
    field_full: "The tournament is full.",
    duplicate_stock: "Duplicate is played without a Stock. Choose other rules.",
    bad_deals: "An online round has at most 64 deals.",
    bot: "This is a bot, which comes and goes as the tables need it.",
    online: "An online table keeps the four who were drawn.",
  },
};
