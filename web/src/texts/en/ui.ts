export const ui = {
  language: "Language",
  rules: "The rules",
  home: "To the first screen",
  unsaved:
    "This browser’s storage is blocked or full. You can play on, but settings and progress last only until you leave the page.",
  understood: "Got it",
  loading: "One moment …",
  retry: "Try again",
  notFetched: "This could not be loaded",
  whyNotFetched:
    "A part of the page is missing: the connection is gone, or there is a new version. Your games are kept.",
  reload: "Load again",
  stillUnreachable: "Still no connection. Try again once you are back online.",
};
