export const hints = {
  hint: "Hint",
  thinking: "The expert is thinking …",
  no: "No",
  aids: "Aids",
  switches: { trumps: "Count the trumps", points: "Count the card points", voids: "Show who cannot follow" },
  trumpsOut: "Trumps out",
  we: "We",
  they: "They",
  points: "card points",
  trump: "trumps",
  lacks: (what: string) => `has no ${what}`,
  lacksNothing: "not known to lack a suit",
};
