import type { Texts } from "../en";

export const rules: Texts["rules"] = (f) => ({
  lead: `Fire spillere, ${f.short ? "seks" : "åtte"} stikk, 120 kortpoeng. Én av dere velger spillet${f.has("rufspiel") ? ", alene eller med en hemmelig partner," : ""} og prøver å ta mer enn halvparten.`,
  cards: {
    title: "Kortene",
    text: [
      `Kortstokken har ${f.short ? "24 kort, seks" : "32 kort, åtte"} i hver av de fire fargene. Esset kalles *Sau*. Du skiller *Ober* fra *Unter* på fargetegnet: Ober har det oppe, Unter har det nede.`,
    ],
    suits: { E: "eikenøtter", G: "blader", H: "hjerter", S: "bjeller" },
    points: "Så mye er kortene verdt: 30 kortpoeng i hver farge, 120 i alt.",
  },
  realCards: {
    title: "Med vanlig kortstokk",
    text: [
      `Ta jokerne og alt fra 2 til ${f.short ? 8 : 6} ut av en vanlig kortstokk. Esset er Sau, *damen* er Ober og *knekten* er Unter. Kløver dame er altså Eichel-Ober.`,
    ],
    suits: { E: "kløver", G: "spar", H: "hjerter", S: "ruter" },
    crib: ["Én side til å ha på bordet viser rekkefølge, kortpoeng, kontrakter og priser etter disse reglene."],
  },
  trumps: {
    title: "Trumf",
    text: [
      `De fire Ober og de fire Unter er ${f.otherTrumps ? "som regel" : "alltid"} de høyeste trumfene. De *hører ikke til noen farge*, uansett hvilket tegn de har: Eichel-Ober er trumf, ikke Eichel.`,
      `Etter dem kommer trumffargen, så det er ${f.short ? "12" : "14"} trumf i alt. I de tre andre fargene er rekkefølgen Sau, ti, konge, 9${f.short ? "" : ", 8, 7"}. Tieren stikker altså kongen.`,
    ],
    top: "De åtte høyeste, i rekkefølgen Eichel, Gras, Herz, Schellen.",
    herz: "I Rufspiel følger så Herz. I Solo er det den valgte fargen.",
  },
  deal: {
    title: "Given",
    text: [
      `Alt går med klokka. Giveren deler ut ${f.short ? "tre kort til hver, og så tre" : "fire kort til hver, og så fire"} til. Spilleren til venstre for giveren er *forhånd*. Etter hver giv er det nestemann som gir.`,
    ],
  },
  contracts: {
    title: "Kontraktene",
    text: ["Den som velger spillet, er *spillefører*. Motstanderne er *forsvaret*. Fra lavest til høyest:"],
    list: {
      rufspiel:
        "*Rufspiel.* To mot to, med Herz som trumf. Du roper på Eichel-, Gras- eller Schellen-Sau. Den som har kortet, er partneren din, men får ikke røpe det. Du kan ikke rope på en Sau du har selv, og du må ha minst ett kort i fargen. Ober og Unter teller ikke med.",
      farbgeier: "*Farbgeier.* Alene mot tre. Ober og en farge du velger, er trumf.",
      farbwenz: "*Farbwenz.* Alene mot tre. Unter og en farge du velger, er trumf.",
      geier: "*Geier.* Alene mot tre. Bare de fire Ober er trumf.",
      wenz: "*Wenz.* Alene mot tre. Bare de fire Unter er trumf.",
      solo: `*Solo.* Du spiller alene mot tre og velger trumffarge.${f.soloNeedsItsSuit ? " Du må ha minst ett kort i fargen som ikke er Ober eller Unter." : ""}${f.herzSoloRanks ? "" : " Ingen farge er høyere enn de andre."}`,
      tout: `*${f.touts}.* ${f.onlySoloTout ? "En Solo" : "Et spill alene mot tre"} der du lover å ta alle ${f.short ? "seks" : "åtte"} stikk. Får forsvaret ett, selv uten poeng, har du tapt, og spillet stopper.`,
      sie: `*Sie.* Du har fått alle fire Ober og ${f.short ? "dessuten Eichel- og Gras-Unter" : "alle fire Unter"}. Legg dem på bordet: Du har vunnet uten å spille.`,
      "herz-solo": `*Herz-Solo.* En Solo med Herz som trumf. Den ${f.herzSoloRanks ? "er en egen melding" : "er like høy som de andre, men har egen pris"}.`,
      hochzeit: "*Hochzeit.* To mot to. Du gir din eneste trumf til den som vil være partner.",
      bettel: "*Bettel.* Alene mot tre, uten trumf. Du skal ikke ta noe stikk.",
    },
    sauen: "Disse tre kan du rope på. Herz-Sau er trumf og kan ikke ropes.",
  },
  auction: {
    title: "Meldingene",
    text: [
      `Forhånd begynner. Etter tur sier hver spiller pass eller melder en type spill, uten å nevne farge.${f.has("rufspiel") ? " Den laveste meldingen er *«Jeg vil spille»*, og den røper ingenting." : ""}`,
      `Vil du ta spillet fra en annen, må du melde høyere. Sitter du foran ham, regnet fra forhånd, holder det å melde det samme. Har du passet, er du ute, og den som har meldingen, hoppes over. Passer alle fire, ${f.ramsch ? "blir det Ramsch" : f.kreuz ? "blir det Kreuz" : f.muss ? "må den som har Eichel-Ober, spille" : "deler neste giver ut på nytt"}.`,
      `Den som står igjen, sier kontrakten: den han meldte, eller en høyere. Du kan bare melde hvis hånden din tillater en slik kontrakt.${f.has("rufspiel") && f.alone ? " Så pass på: Har du ingen Sau å rope på, binder «Jeg vil spille» deg til å spille alene." : ""}`,
    ],
  },
  play: {
    title: "Spillet",
    text: [
      "Forhånd spiller ut til første stikk, uansett hvem som er spillefører. Du må *følge farge* hvis du kan, og legge trumf på trumf. Kan du ikke det, legger du hva du vil. Du har verken plikt til å trumfe eller til å stikke over.",
      "Høyeste trumf tar stikket. Er det ingen trumf i det, vinner det høyeste kortet i fargen som ble spilt ut. Vinneren spiller ut til neste stikk.",
    ],
    example: "Trumf er spilt ut, og tredjemann har ingen. Herz-Ober tar 2 + 2 + 4 + 3 = 11 kortpoeng.",
  },
  sau: {
    title: "Ropt Sau",
    text: ["Inntil ropfargen er spilt ut én gang, kan ikke partneren gjøre som han vil med kortet:"],
    list: [
      "Spiller en annen ut ropfargen, *må han legge ropt Sau*, selv om stikket alt er trumfet.",
      `Han *kan ikke kaste den* på en annen farge eller på trumf, unntatt som siste kort i ${f.short ? "sjette" : "åttende"} stikk.`,
      `Han kan selv spille den ut. Å spille ut et lavere kort i ropfargen kalles å *smette unna*. Det er bare lov hvis han akkurat da har minst ${f.runWithTwo ? "to" : "tre"} andre kort i fargen.${f.short && !f.runWithTwo ? " Med kort stokk finnes det ikke så mange når spillefører har ett." : ""}`,
      "Når ropfargen først er spilt ut, også ved å smette unna, er ropt Sau et helt vanlig kort.",
    ],
    example: `Det er ropt på Schellen-Sau. Med ${f.runWithTwo ? "to" : "tre"} Schellen til på hånden kan partneren smette unna.`,
  },
  result: {
    title: "Hvem vinner",
    text: ["Hver side legger sammen kortpoengene i stikkene sine."],
    list: [
      "Spilleførers side vinner med *61*. Forsvaret trenger bare *60*, og vinner altså når det står likt.",
      "*Schneider* er storseier: 91 eller mer for spilleførers side, 90 eller mer for forsvaret.",
      `*Schwarz* er å ta alle ${f.short ? "seks" : "åtte"} stikk. Fikk de andre et stikk uten poeng, er selv 120 kortpoeng bare Schneider.`,
    ],
  },
  price: {
    title: "Oppgjøret",
    text: [
      `Schwarz kommer i tillegg til Schneider, og begge går til siden som vinner. Ingen av dem regnes i Tout eller Sie. Tout ${f.tout === 2 ? "teller dobbelt" : `ganges med ${f.tout}`} enten den vinnes eller tapes.`,
      f.flatSolos && "Schneider og Schwarz betales bare når to spiller mot to.",
      `${f.has("rufspiel") ? "I Rufspiel får hver vinner det spillet er verdt, og hver taper betaler det samme. " : ""}Den som spiller alene, gjør opp med alle tre${f.soloSchneider ? `: En ${f.exampleGame} vunnet med Schneider koster hver forsvarer ${f.withSchneider} og gir spillefører ${f.schneiderPayout}` : ""}.`,
    ],
  },
});
