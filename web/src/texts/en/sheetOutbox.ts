/** For what a keeper has written on his device, and the server lacks. */
export const sheetOutbox = {
  away: "No connection. Write on: this device keeps the rows.",
  rowsWait: (rows: number) => `${rows === 1 ? "1 row waits" : `${rows} rows wait`} on this device for a connection.`,
  changesWait: "Your changes wait on this device for a connection.",
  unsent: "not all sent yet",
  held: "Not sent yet.",
  look: "See why",
  title: "Not on the sheet yet",
  /** By the clash's code. */
  reasons: {
    stale: "Someone else has written meanwhile. Compare, so that no deal counts twice.",
    went_back: "The server has lost changes that came before yours. If you add yours, check the last rows afterwards.",
    wrong_token: "You no longer have the pen. Ask for the keeper’s link and open it here, and your rows go up.",
    no_token: "You no longer have the pen. Ask for the keeper’s link and open it here, and your rows go up.",
    no_sheet: "The round has been deleted. Only this device still has the sheet.",
    not_last: "Someone else wrote meanwhile, so your undo would take back another change.",
  },
  refused: "This no longer fits the sheet, and holds up the rest.",
  mine: "Written on this device",
  kinds: {
    correction: "Corrected",
    deletion: "Deleted",
    seating: "Players and rules",
    evening: "New evening",
    rename: "New name",
    merge: "Columns merged",
  },
  insist: "Add mine too",
  drop: "Drop mine",
  reallyDrop: (count: number): string =>
    `This drops ${count === 1 ? "your entry" : `these ${count} entries of yours`} for good.`,
  back: "Back",
};
