/** No phrase may tell a partner anything about a hand, or what to play. */
export const talk = {
  title: "Table talk",
  quiet: "Nobody has said anything yet.",
  setPhrases: "Set phrases",
  yourWords: "Say something",
  send: "Send",
  breathe: "Catch your breath for a moment.",
  notSent: "Not sent. Try again.",
  onlooker: "Onlookers keep quiet.",
  phrases: {
    hello: "Servus!",
    good_cards: "Good cards, all!",
    well_played: "Well played!",
    thanks: "Thanks!",
    lucky: "Lucky devil!",
    sorry: "My mistake!",
    hurry: "Sometime tonight?",
    moment: "Back in a moment",
    cheers: "Cheers!",
    bye: "Good night, all!",
  },
};
