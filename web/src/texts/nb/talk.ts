import type { Texts } from "../en";

/** No phrase may tell a partner anything about a hand, or what to play. */
export const talk: Texts["talk"] = {
  title: "Prat ved bordet",
  quiet: "Ingen har sagt noe ennå.",
  setPhrases: "Faste fraser",
  yourWords: "Si noe",
  send: "Send",
  breathe: "Trekk pusten litt.",
  notSent: "Ble ikke sendt. Prøv igjen.",
  onlooker: "Tilskuere holder munn.",
  phrases: {
    hello: "Hei, alle sammen!",
    good_cards: "Lykke til!",
    well_played: "Godt spilt!",
    thanks: "Takk!",
    lucky: "For en flaks!",
    sorry: "Min feil!",
    hurry: "Blir det i kveld?",
    moment: "Straks tilbake",
    cheers: "Skål!",
    bye: "Takk for i kveld!",
  },
};
