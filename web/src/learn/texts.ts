import { defineTexts } from "../i18n/language";
import { de } from "./de";
import { en } from "./en";
import { nb } from "./nb";

export const learnTexts = defineTexts({ en, de, nb });
