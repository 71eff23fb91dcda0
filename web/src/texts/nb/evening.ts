import type { Texts } from "../en";

export const evening: Texts["evening"] = {
  callLastRound: "Varsle siste runde",
  fourMore: "Fire giver til, så gjør dere opp.",
  cancelLastRound: "Avlys siste runde",
  toGo: (count) => (count === 1 ? "Siste runde: 1 giv igjen" : `Siste runde: ${count} giver igjen`),
  lastDeal: "Kveldens siste giv",
  end: "Avslutt kvelden",
  reallyEnd: "Avslutte kvelden for alle og gjøre opp?",
  endNow: "Gjør opp",
  playOn: "Spill videre",
  over: "Takk for i kveld",
  newEvening: "Start en ny kveld",
  toSeason: "Sesongen, også med ekte kort",
};
