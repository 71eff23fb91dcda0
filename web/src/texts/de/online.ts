import type { Texts } from "../en";

export const online: Texts["online"] = {
  kind: "Gespielt wird",
  kinds: { cards: "Mit Karten", online: "Online", duplicate: "Duplicate" },
  kindNotes: {
    online:
      "Die Spieler melden sich über einen Link an und kommen von selbst an ihren Tisch. Bots füllen die freien Plätze.",
    duplicate:
      "Online, und jeder Tisch bekommt dieselben Karten. Es zählt, was du mehr herausholst als die anderen mit deinem Blatt.",
  },
  seating: "Sitzordnung",
  seatings: { together: "Miteinander", apart: "Jeder für sich" },
  togetherTerms: "Die Spieler werden gleichmäßig auf mindestens zwei Tische verteilt, Bots füllen die freien Plätze.",
  apartTerms: "Jeder spielt an seinem eigenen Tisch, mit demselben Blatt gegen dieselben drei Bots.",
  duplicateTerms:
    "Jeder Tisch bekommt dieselben Karten. Es zählt, was du mehr herausholst als die anderen mit deinem Blatt.",
  listAdvice: "Das kann leer bleiben: Die Spieler melden sich über den Link an.",
  format: (rounds, deals) =>
    `${rounds === 1 ? "Eine Runde" : `${rounds} Runden`} zu ${deals} Spielen. Auch ein zusammengeworfenes Spiel zählt. Tipps gibt es nicht, und wer fehlt, für den spielt ein Bot.`,

  inviteAdvice: "Schick den Spielern diesen Link. Dort melden sie sich an, und beim Start kommen sie an ihren Tisch.",
  present: (names, free) =>
    `${names.length > 0 ? `Angemeldet: ${names.join(", ")}.` : "Noch ist niemand angemeldet."}${free > 0 ? ` Von deiner Liste fehlen noch: ${free}. Wer nicht kommt, für den spielt ein Bot.` : ""}`,
  start: "Turnier starten",
  startNow: (round) => `Runde ${round} gleich starten`,

  enter: "Mitspielen",
  onTheList: "Stehst du auf der Liste?",
  beforeStart: "Du bist dabei. Lass die Seite offen: Sobald es losgeht, bringt sie dich an deinen Tisch.",
  waiting: "Andere Tische spielen noch. Danach bringt dich diese Seite an deinen nächsten.",
  waitingForLast: "Die letzten Tische spielen noch.",
  fromNextRound: "Diese Runde läuft ohne dich. In der nächsten bekommst du deinen Platz.",
  nextRoundIn: (round, seconds) => `Runde ${round} beginnt in ${seconds} s.`,
  toTable: (table) => `Zu Tisch ${table}`,
  withdraw: "Abmelden",
  withdrawn: "Bei der nächsten Auslosung bist du nicht dabei.",
  comeBack: "Wieder mitspielen",

  dealOf: (round, deal, deals) => `Runde ${round}: Spiel ${deal} von ${deals}`,
  roundOver: (round) => `Das war dein letztes Spiel in Runde ${round}.`,
  sealedTable: "An diesem Tisch wird nicht gekiebitzt",
  sealed: "Beim Duplicate siehst du Spiele und Punkte erst, wenn alle Tische mit der Runde fertig sind.",

  deals: "Spiele",
  whoseDeals: "Spiele von",
  others: "die anderen",
  comparisonAdvice:
    "Für die anderen steht ihr Schnitt. Klapp ein Spiel auf, dann siehst du, was jeder aus dem Blatt gemacht hat. Jede Zeile dort führt zur Analyse.",

  refusals: {
    name_taken: "Unter diesem Namen ist schon jemand angemeldet. Nimm einen anderen oder frag die Turnierleitung.",
    entered_already: "Du bist schon unter einem anderen Namen angemeldet.",
    dropped_out: "Die Turnierleitung hat diesen Namen aus dem Turnier genommen.",
    field_full: "Das Turnier ist voll.",
    duplicate_stock: "Duplicate wird ohne Stock gespielt. Wähl andere Regeln.",
    bad_deals: "Online hat eine Runde höchstens 64 Spiele.",
    bot: "Das ist ein Bot. Er kommt und geht, wie die Tische ihn brauchen.",
    online: "An einem Online-Tisch bleiben die vier, die ausgelost wurden.",
  },
};
