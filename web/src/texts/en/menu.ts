export const menu = {
  settings: "Table and settings",
  pace: "Pace",
  paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
  sound: "Sound on your turn",
  reducedMotion: "Less motion",
  kept: "Your seat and score are kept.",
};
