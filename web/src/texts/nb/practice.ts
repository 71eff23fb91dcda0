import type { Texts } from "../en";

export const practice: Texts["practice"] = { note: "Treneren", loading: "Legger fram kortene …", retry: "Prøv igjen" };
