export const device = {
  noServer: [
    "Everything here runs on your own device, so nobody else can join a table.",
    "For a table with friends, one of you starts the Schafkopf program on a computer, or you use a server where it runs. The others then need only its link.",
    "With real cards, the score sheet here keeps your score.",
  ],
  lead: "No account and no server: all that you play stays on this device.",
  aboutData: "One file holds your games, sheets, progress and settings, and brings them to another device.",
  keepFile: "Keep it to yourself: it opens your seats and sheets.",
  upload: "Read in a data file",
  imported: "Your data is here",
  added: "The file’s games, sheets and progress have been added. Settings that you had made here stay.",
  diverged: (count: number) =>
    count === 1
      ? "One round was continued both here and on the other device. It stays as it is here; the other version is still in the file."
      : `${count} rounds were continued both here and on the other device. They stay as they are here; the other versions are still in the file.`,
  stayOn: (server: string) => `Rounds that lie on ${server} stay there. Read the file in there to get them back.`,
  failures: {
    withoutServer: "The server did not answer, so the file holds only what is on this device.",
    tooLarge: "This file is larger than 200 MB, and so is no data file.",
    notOurs: "This is not a file from “Download my data”. Games from other programs are read under “Review”.",
    newer: "This file comes from a newer version. Go online and open Schafkopf again to update it.",
    damaged: "This file is incomplete or has been edited, so nothing was read. Download it again.",
    withoutDeals:
      "The file was read, but some of its deals could not be saved just now. Read it in again later; nothing counts twice.",
    notStored: "This device’s storage is full or blocked, so nothing was read.",
  },
};
