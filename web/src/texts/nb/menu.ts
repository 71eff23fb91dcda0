import type { Texts } from "../en";

export const menu: Texts["menu"] = {
  settings: "Bord og innstillinger",
  pace: "Tempo",
  paces: { slow: "Rolig", normal: "Vanlig", fast: "Raskt", instant: "Straks" },
  sound: "Lyd når det er din tur",
  reducedMotion: "Mindre bevegelse",
  leaveDeal: "Forlate given?",
  botPlaysOn: "En robot spiller kortene dine til du er tilbake, og resultatet teller for deg.",
  leaveAnyway: "Gå likevel",
  stay: "Bli",
  kept: "Du beholder plassen din. Etter seks timers pause begynner poengene på 0 igjen.",
};
