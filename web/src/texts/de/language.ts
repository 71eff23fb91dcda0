import type { Texts } from "../en";

export const language: Texts["language"] = { name: "Deutsch", otherTags: ["bar"] };
