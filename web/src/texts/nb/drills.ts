import type { Texts } from "../en";

export const drills: Texts["drills"] = {
  title: "Trening",
  lead: "Nye kort hver gang, så lenge du vil.",
  score: (right, asked) => `${right} av ${asked} riktige`,
  bidding: {
    title: "Meldetrening",
    lead: "Vurder hånden, og se hva hver melding er verdt.",
    dealing: "Eksperten prøver ut en hånd …",
    seats: ["Forhånd", "Andre", "Tredje", "Giver"],
    task: "Passer du, eller hva vil du spille?",
    best: "Riktig: Det er det beste valget.",
    close: (best) => `Godkjent: Det står nesten likt med «${best}».`,
    wrong: (best, by) => `«${best}» er bedre, med rundt ${by} per giv.`,
    bid: "Valg",
    chance: "Vinner",
    money: "Utbytte",
    method:
      "Eksperten prøvde hvert valg med opptil 300 fordelinger av de andre kortene; utbyttet er snittet, og ± standardfeilen. Et Rufspiel gir 20. Passer alle, teller det som en halv seier.",
    next: "Neste hånd",
  },
  counting: {
    title: "Telletrening",
    teach: (tricks) =>
      `Se på ${tricks} stikk; kortene dine spilles av seg selv. Tell *trumfene* som går, og *kortpoengene* til din side.`,
    trick: (n, all) => `Stikk ${n} av ${all}. Gå videre når du har telt det.`,
    begin: "Første stikk",
    nextTrick: "Neste stikk",
    toQuestions: "Jeg har telt",
    questions: {
      out: "Hvor mange trumf har de tre andre igjen?",
      points: "Hvor mange kortpoeng har din side, med dette stikket?",
    },
    check: "Sjekk",
    right: "Riktig.",
    not: (answer) => `Ikke ${answer}.`,
    outIs: (all, fallen, held, out) => `${all} trumf − ${fallen} spilt − ${held} hos deg = *${out}*.`,
    pointsAre: (sum) => `Din side har ${sum}.`,
    noTrick: "Din side har ikke fått stikk ennå, altså *0*.",
    nextDeal: "Neste giv",
  },
};
