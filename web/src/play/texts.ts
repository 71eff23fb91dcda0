import { defineTexts } from "../i18n/language";

export const menuTexts = defineTexts({
  en: {
    settings: "Table and settings",
    pace: "Pace",
    paces: { slow: "Slow", normal: "Normal", fast: "Fast", instant: "Instant" },
    sound: "Sound on your turn",
    reducedMotion: "Less motion",
    kept: "Your seat and score are kept.",
  },
  de: {
    settings: "Tisch und Einstellungen",
    pace: "Tempo",
    paces: { slow: "Gemütlich", normal: "Normal", fast: "Flott", instant: "Sofort" },
    sound: "Ton, wenn du dran bist",
    reducedMotion: "Weniger Bewegung",
    kept: "Dein Platz und der Spielstand bleiben erhalten.",
  },
  nb: {
    settings: "Bord og innstillinger",
    pace: "Tempo",
    paces: { slow: "Rolig", normal: "Vanlig", fast: "Raskt", instant: "Straks" },
    sound: "Lyd når det er din tur",
    reducedMotion: "Mindre bevegelse",
    kept: "Du beholder plassen og poengene dine.",
  },
});
