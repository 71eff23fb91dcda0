import type { Texts } from "../en";

export const language: Texts["language"] = { name: "Norsk", otherTags: ["no", "nn"] };
