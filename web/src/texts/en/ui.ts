export const ui = {
  language: "Language",
  rules: "The rules",
  home: "To the first screen",
  loading: "One moment …",
  retry: "Try again",
};
