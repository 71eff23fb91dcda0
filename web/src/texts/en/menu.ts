export const menu = {
  settings: "Table and settings",
  pace: "Pace",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  sound: "Sound on your turn",
  reducedMotion: "Less motion",
  leaveDeal: "Leave the running deal?",
  botPlaysOn: "A bot plays your cards until you are back, and the result counts for you.",
  leaveAnyway: "Leave anyway",
  stay: "Stay",
  kept: "Your seat is kept. After a pause of six hours, the score starts again at 0.",
};
