export const reviewImport = {
  title: "Review a game",
  lead: "See where a game was won or lost, and tell a mistake from bad luck.",
  paste: "Paste a finished game",
  read: "Review it",
  choose: "Choose a file",
  example: "Fill in an example",
  formats:
    "Reads deals copied from this site, saved game pages of sauspiel.de, logs of NetSchafkopf and openschafkopf, and JSON.",
  tooLarge: "That is too large: a file may have 4 MB, and a name 40 characters.",
  found: (count: number) => (count === 1 ? "1 game found" : `${count} games found`),
  none: "No finished game was found",
  more: "Only the first 200 games were read.",
  warnings: (count: number) => `Please check: ${count}`,
  skipped: (count: number) => `Could not be used: ${count}`,
};
