import type { Texts } from "../en";

export const home: Texts["home"] = {
  tagline: "Kortspillet fra Bayern. Slå\u00a0deg\u00a0ned.",
  start: "Del ut kortene",
  startAnew: "Nytt bord",
  resume: "Spill videre",
  opponents: "Du spiller med tre roboter",
  levels: { beginner: "Nybegynnere", club: "Klubb", expert: "Eksperter" },
  learn: "Lær å spille, eller bli bedre",
  places: { puzzles: "Oppgaver", daily: "Dagens giv", games: "Mine spill", sheet: "Regnskap", rules: "Regler" },
  rounds: "Spillelagene dine",
  moreRounds: (count) => `${count} til`,
  againstBots: "Mot roboter",
  inLobby: "Ikke startet ennå",
  realCards: "Ekte kort",
  ended: "Kvelden er over",
  notSeated: "På nett",
};
