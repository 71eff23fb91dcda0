import type { Texts } from "../en";

export const sheetOutbox: Texts["sheetOutbox"] = {
  away: "Ingen forbindelse. Bare før videre: Enheten tar vare på radene.",
  rowsWait: (rows) => `${rows === 1 ? "1 rad" : `${rows} rader`} venter her til du er på nett igjen.`,
  changesWait: "Endringene dine venter her til du er på nett igjen.",
  unsent: "ikke alt er sendt",
  held: "Ikke sendt ennå.",
  look: "Se hvorfor",
  title: "Ikke sendt ennå",
  reasons: {
    stale: "Noen andre har ført i mellomtiden. Sammenlign, så ingen giv teller dobbelt.",
    went_back:
      "Serveren har mistet endringer som kom før dine. Legger du til dine, bør du sjekke de siste radene etterpå.",
    wrong_token: "Du har ikke pennen lenger. Be om lenken til pennen og åpne den her, så blir radene dine sendt.",
    no_token: "Du har ikke pennen lenger. Be om lenken til pennen og åpne den her, så blir radene dine sendt.",
    no_sheet: "Runden er slettet. Regnskapet finnes bare på denne enheten.",
    not_last: "Noen andre har ført i mellomtiden, så du ville tatt tilbake en annen endring.",
  },
  refused: "Dette passer ikke lenger i regnskapet, og holder igjen resten.",
  mine: "Ført på denne enheten",
  kinds: {
    correction: "Rettet",
    deletion: "Slettet",
    seating: "Spillere og regler",
    evening: "Ny kveld",
    rename: "Nytt navn",
    merge: "Kolonner slått sammen",
  },
  insist: "Legg til mine også",
  drop: "Forkast mine",
  reallyDrop: (count) => `Dette sletter ${count === 1 ? "føringen din" : `disse ${count} føringene dine`} for godt.`,
  back: "Tilbake",
};
