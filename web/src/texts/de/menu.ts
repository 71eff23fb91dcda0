import type { Texts } from "../en";

export const menu: Texts["menu"] = {
  settings: "Tisch und Einstellungen",
  pace: "Tempo",
  paces: { slow: "Gemütlich", normal: "Normal", fast: "Flott", instant: "Sofort" },
  sound: "Ton, wenn du dran bist",
  reducedMotion: "Weniger Bewegung",
  kept: "Dein Platz und der Spielstand bleiben erhalten.",
};
