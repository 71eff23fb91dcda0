import type { Trouble } from "../../net/api";

const trouble: Record<Trouble, string> = {
  offline: "No connection to the server.",
  storage: "The server cannot save just now. Its disk may be full.",
  disk: "This device cannot save. Free some space; nothing is lost.",
  unknownTable: "This table does not exist",
  notSeated: "You have no seat at this table",
  stale: "The table has moved on.",
  busy: "Too much at once for the server. Wait a moment.",
  tooLarge: "That is too long. Please shorten it.",
  full: "This table is full.",
  refused: "The server did not accept that. Please try again.",
  fault: "The server has a fault, so trying again will not help. Please tell whoever runs it.",
};

export const net = {
  trouble,
  wentBack: "The server has lost the last moves. Play goes on from before them.",
  retrying: "Trying again; your game is kept.",
  checkLink: "Check the link, or sit down at a new table.",
  connecting: "Taking your seat …",
  noTable: "This table cannot be opened",
  noPage: "This page does not exist",
};
