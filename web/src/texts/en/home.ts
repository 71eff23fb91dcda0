export const home = {
  tagline: "Bavaria’s card game. Pull\u00a0up\u00a0a\u00a0chair.",
  start: "Deal me in",
  startAnew: "New table",
  resume: "Continue playing",
  opponents: "Three bots play with you",
  levels: { beginner: "Beginners", club: "Club", expert: "Experts" },
  learn: "New here? Learn to play",
  places: { puzzles: "Puzzles", daily: "Daily deals", review: "Review", sheet: "Score sheet", rules: "Rules" },
};
