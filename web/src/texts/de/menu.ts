import type { Texts } from "../en";

export const menu: Texts["menu"] = {
  settings: "Tisch und Einstellungen",
  pace: "Tempo",
  paces: { slow: "Gemütlich", normal: "Normal", fast: "Flott", instant: "Sofort" },
  sound: "Ton, wenn du dran bist",
  reducedMotion: "Weniger Bewegung",
  kept: "Dein Platz bleibt dir. Nach sechs Stunden Pause beginnt der Spielstand wieder bei 0.",
};
