import type { Texts } from "../en";

export const online: Texts["online"] = {
  kind: "Spilles",
  kinds: { cards: "Med kort", online: "På nett", duplicate: "Duplikat" },
  kindNotes: {
    online:
      "Spillerne melder seg på med en lenke og kommer til bordet sitt av seg selv. Roboter fyller de ledige stolene.",
    duplicate:
      "På nett, og alle bord får de samme givene. Det som teller, er hvor mye bedre du gjør det enn de andre med dine kort.",
  },
  seating: "Plassering",
  seatings: { together: "Sammen", apart: "Hvert sitt bord" },
  togetherTerms: "Spillerne fordeles jevnt på minst to bord, og roboter fyller de ledige stolene.",
  apartTerms: "Alle spiller ved hvert sitt bord, med de samme kortene mot de samme tre robotene.",
  duplicateTerms:
    "Alle bord får de samme givene. Det som teller, er hvor mye bedre du gjør det enn de andre med dine kort.",
  listAdvice: "Dette kan stå tomt: Spillerne melder seg på med lenken.",
  format: (rounds, deals) =>
    `${rounds === 1 ? "Én runde" : `${rounds} runder`} à ${deals} giver. En giv der alle passer, teller også. Det gis ingen tips, og en robot spiller for den som er borte.`,

  inviteAdvice: "Send denne lenken til spillerne. Der melder de seg på, og når du starter, kommer de til bordet sitt.",
  present: (names, free) =>
    `${names.length > 0 ? `Påmeldt: ${names.join(", ")}.` : "Ingen er påmeldt ennå."}${free > 0 ? ` Fra listen din mangler ennå ${free}. En robot spiller for den som ikke kommer.` : ""}`,
  start: "Start turneringen",
  startNow: (round) => `Start runde ${round} nå`,

  enter: "Bli med",
  onTheList: "Står du på listen?",
  beforeStart: "Du er påmeldt. La siden stå åpen: Den tar deg til bordet ditt når arrangøren starter.",
  waiting: "Andre bord spiller ennå. Etterpå tar denne siden deg til neste bord.",
  waitingForLast: "De siste bordene spiller ennå.",
  fromNextRound: "Denne runden spilles uten deg. Du får plassen din i neste.",
  nextRoundIn: (round, seconds) => `Runde ${round} begynner om ${seconds} s.`,
  toTable: (table) => `Til bord ${table}`,
  withdraw: "Meld deg av",
  withdrawn: "Du er ikke med i neste trekning.",
  comeBack: "Bli med igjen",

  dealOf: (round, deal, deals) => `Runde ${round}: giv ${deal} av ${deals}`,
  roundOver: (round) => `Det var din siste giv i runde ${round}.`,
  sealedTable: "Dette bordet er stengt for tilskuere",
  sealed: "I duplikat vises giver og poeng først når alle bord er ferdige med runden.",

  deals: "Giver",
  whoseDeals: "Givene til",
  others: "de andre",
  comparisonAdvice:
    "Tallet for de andre er snittet deres. Åpne en giv for å se hva hver enkelt fikk ut av hånden. Hver linje der fører til analysen.",

  refusals: {
    name_taken: "Noen er allerede påmeldt med dette navnet. Velg et annet, eller spør arrangøren.",
    entered_already: "Du er allerede påmeldt med et annet navn.",
    dropped_out: "Arrangøren har tatt dette navnet ut av turneringen.",
    field_full: "Turneringen er full.",
    duplicate_stock: "Duplikat spilles uten Stock. Velg andre regler.",
    bad_deals: "På nett har en runde høyst 64 giver.",
    bot: "Dette er en robot, som kommer og går etter hva bordene trenger.",
    online: "Et bord på nett beholder de fire som ble trukket.",
  },
};
