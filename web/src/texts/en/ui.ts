export const ui = {
  language: "Language",
  rules: "The rules",
  home: "To the first screen",
  unsaved:
    "This browser’s storage is blocked or full. You can play on, but settings and progress last only until you leave the page.",
  understood: "Got it",
  loading: "One moment …",
  retry: "Try again",
};
