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
  lastEvening: "Slik endte forrige kveld",
  lapsed: "Den tok slutt av seg selv, etter en lang pause eller fordi en ny ble startet i regnskapet.",
  unfinished: "Given som ikke ble spilt ferdig, teller ikke.",
  joinEvening: "Bli med igjen",
  begunAnew: (score) => `En ny kveld begynner på 0. Sist endte du på ${score}.`,
  lastStock: (stock) => `Potten på ${stock} ble delt ut.`,
};
