export const evening = {
  callLastRound: "Call the last round",
  fourMore: "Four more deals, then you settle up.",
  cancelLastRound: "Cancel the last round",
  toGo: (count: number) => (count === 1 ? "Last round: 1 deal to go" : `Last round: ${count} deals to go`),
  lastDeal: "Last deal of the evening",
  end: "End the evening",
  reallyEnd: "End the evening for everyone and settle up?",
  endNow: "Settle up",
  playOn: "Play on",
  over: "That’s it for tonight",
  newEvening: "Start a new evening",
  toSeason: "The season, and real cards",
};
