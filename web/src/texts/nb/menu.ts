import type { Texts } from "../en";

export const menu: Texts["menu"] = {
  settings: "Bord og innstillinger",
  pace: "Tempo",
  paces: { slow: "Rolig", normal: "Vanlig", fast: "Raskt", instant: "Straks" },
  senses: "Kort og lyd",
  deck: "Kortstokk",
  decks: { bavarian: "Bayersk", french: "Vanlig (fransk)" },
  frenchKey: "♣ Eichel, ♠ Gras, ♥ Herz, ♦ Schellen. Dama (Q) er Ober, og knekten (J) er Unter.",
  cardSounds: "Lyd fra kortene",
  sound: "Lyd når det er din tur",
  reducedMotion: "Mindre bevegelse",
  playing: "Under spillet",
  habits: {
    playForced: "Spill tvungne kort for meg",
    skipKontra: "Ikke spør om Kontra",
    raiseFirst: "Spill kortet med to trykk",
    hideStars: "Skjul trumfstjernene",
    takeBack: "Tillat å ta tilbake kort",
  },
  habitNotes: {
    playForced: "Når bare ett kort er lov",
    skipKontra: "Heller ikke om Re: Du passer alltid",
    raiseFirst: "Første trykk løfter kortet",
    hideStars: "Når du kjenner trumfene",
    takeBack: "Mot roboter. Given regnes da som øving",
  },
  leaveDeal: "Forlate given?",
  botPlaysOn: "En robot spiller kortene dine til du er tilbake, og resultatet teller for deg.",
  leaveAnyway: "Gå likevel",
  stay: "Bli",
  kept: "Du beholder plassen din. Etter seks timers pause begynner poengene på 0 igjen.",
};
