export const language = {
  /** What the language calls itself. */
  name: "English",
  /** The browser's language tags that choose it, in lower case, besides the name of its folder. */
  otherTags: [] as string[],
};
