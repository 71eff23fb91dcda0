import type { Texts } from "../en";

/** No phrase may tell a partner anything about a hand, or what to play. */
export const talk: Texts["talk"] = {
  title: "Tischgespräch",
  quiet: "Noch hat keiner etwas gesagt.",
  setPhrases: "Sprüche",
  yourWords: "Sag etwas",
  send: "Senden",
  breathe: "Schnauf kurz durch.",
  notSent: "Nicht gesendet. Versuch’s noch mal.",
  onlooker: "Wer kiebitzt, ist still.",
  phrases: {
    hello: "Servus beinand!",
    good_cards: "Gut Blatt!",
    well_played: "Sauber gspielt!",
    thanks: "Vergelt’s Gott!",
    lucky: "So ein Massel!",
    sorry: "Mei, mein Fehler!",
    hurry: "Wird’s heut no?",
    moment: "Bin glei wieder da",
    cheers: "Prost!",
    bye: "Pfiat eich!",
  },
};
