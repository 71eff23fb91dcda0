import type { Texts } from "../en";

export const drills: Texts["drills"] = {
  title: "Training",
  lead: "Jedes Mal neue Karten, so lange du magst.",
  score: (right, asked) => `${right} von ${asked} richtig`,
  bidding: {
    title: "Ansagen üben",
    lead: "Schätz das Blatt ein und schau, was jede Ansage bringt.",
    dealing: "Der Meister probiert ein Blatt aus …",
    seats: ["Vorhand", "Zweiter", "Dritter", "Geber"],
    task: "Weiter, oder was würdest du spielen?",
    best: "Richtig: Das ist die beste Wahl.",
    close: (best) => `Passt: Das liegt mit „${best}“ fast gleichauf.`,
    wrong: (best, by) => `„${best}“ ist besser, um etwa ${by} pro Spiel.`,
    bid: "Wahl",
    chance: "Gewinnt",
    money: "Ertrag",
    method:
      "Der Meister hat jede Wahl mit bis zu 300 Verteilungen der übrigen Karten probiert; der Ertrag ist der Schnitt daraus, ± sein Standardfehler. Ein Rufspiel zahlt 20. Sind alle weiter, zählt das als halb gewonnen.",
    next: "Nächstes Blatt",
  },
  counting: {
    title: "Mitzählen üben",
    teach: (tricks) =>
      `Schau dir ${tricks} Stiche an; deine Karten fallen von selbst. Zähl die *Trümpfe* mit und die *Augen* deiner Partei.`,
    trick: (n, all) => `Stich ${n} von ${all}. Mach weiter, wenn du ihn gezählt hast.`,
    begin: "Erster Stich",
    nextTrick: "Nächster Stich",
    toQuestions: "Ich hab’s gezählt",
    questions: {
      out: "Wie viele Trümpfe haben die drei anderen noch?",
      points: "Wie viele Augen hat deine Partei, samt diesem Stich?",
    },
    check: "Prüfen",
    right: "Richtig.",
    not: (answer) => `Nicht ${answer}.`,
    outIs: (all, fallen, held, out) => `${all} Trümpfe − ${fallen} gespielt − ${held} bei dir = *${out}*.`,
    pointsAre: (sum) => `Deine Partei hat ${sum}.`,
    noTrick: "Deine Partei hat noch keinen Stich, also *0*.",
    nextDeal: "Nächstes Spiel",
  },
};
