export const fair = {
  seal: "This deal’s seal (SHA-256)",
  meaning:
    "When the deal ends, your browser checks that no card was changed after dealing. The seal does not prove that the shuffle was random.",
  kept: "Seal checked",
  keptInFull: "The cards match the seal that was shown before the end of the deal.",
  broken: "The seal is broken",
  brokenInFull: (deal: number) =>
    `The cards of deal ${deal} do not match its seal. The server is faulty or has changed cards. Do not count this deal, and tell whoever runs the server.`,
};
