import type { Texts } from "../en";

export const dialect: Texts["dialect"] = undefined;
