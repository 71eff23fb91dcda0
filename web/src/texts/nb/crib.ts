import type { Texts } from "../en";

export const crib: Texts["crib"] = (f) => ({
  print: "Skriv ut huskelappen",
  deck: [
    `Ta jokerne og alt fra 2 til ${f.short ? 8 : 6} ut av en vanlig kortstokk. Esset er Sau, *damen* er Ober og *knekten* er Unter. Kløver er Eichel, spar er Gras, hjerter er Herz og ruter er Schellen.`,
  ],
  points: "Kortpoeng, 120 i alt",
  trumpsOf: (game) => `Trumf i ${game}, høyest først: Eichel, Gras, Herz, Schellen`,
  contracts: "Kontrakter, laveste melding først",
  contract: "Kontrakt",
  trumps: "Trumf",
  order: "Rekkefølge i fargen",
  price: "Pris",
  chosenSuit: "valgfri farge",
  sie: `De ${f.short ? "seks" : "åtte"} høyeste trumfene på én hånd: vises, spilles ikke`,
  playing: "Spillet",
  play: [
    `Del ut ${f.short ? 3 : 4} kort to ganger, med klokka. *Forhånd*, til venstre for giveren, melder først og spiller ut. Ved lik melding vinner den som sitter nærmest forhånd.`,
    "*Følg* farge eller trumf hvis du kan. Du trenger ikke trumfe eller stikke over.",
    f.has("rufspiel") &&
      `*Rufspiel:* Rop på en Sau (ikke Herz) du mangler, i en farge du har. Den som har den, er partner. Han må legge den når fargen spilles ut, og kan ikke kaste den før. Han kan smette unna med ${f.runWithTwo ? 2 : 3} kort i fargen i tillegg.`,
    f.has("hochzeit") &&
      "*Hochzeit:* med nøyaktig én trumf. Den første som sier ja, bytter den mot et kort som ikke er trumf, og er partner.",
    f.has("bettel") && "*Bettel:* alene; ta ingen stikk.",
    f.alone && `*Spill alene:* én mot tre.${f.soloNeedsItsSuit ? " Solo krever et kort i fargen." : ""}`,
    f.touts !== "" && `*Tout:* ta alle stikk. Tout går foran alle andre spill${f.has("sie") ? " unntatt Sie" : ""}.`,
    `*Passer alle:* ${
      f.ramsch
        ? `Ramsch. Flest kortpoeng betaler til hver, doblet for hver spiller uten stikk. Ved likt taper den med ${f.tieByTrump ? "høyeste trumf i stikkene" : "flest stikk"}.${f.durchmarsch ? " 91 eller mer vinner (Durchmarsch)." : ""}`
        : f.kreuz
          ? `Kreuz. De som sitter overfor hverandre, er partnere. ${f.kreuzNeeds.tie ? `Begge sider vinner med ${f.kreuzNeeds.win}, med Schneider fra ${f.kreuzNeeds.schneider}; står det likt, betales ingenting.` : `${f.kreuzByOber ? "Siden med Eichel-Ober" : "Forhånds side"} regnes som spillefører og trenger ${f.kreuzNeeds.win}.`}`
          : f.muss
            ? "Den som har Eichel-Ober, må spille."
            : f.stock
              ? `Hver betaler ${f.ante} til Stock. Neste Rufspiel vinner eller dobler potten.`
              : "Neste giver deler ut."
    }`,
  ],
  paying: "Seier og oppgjør",
  pay: [
    `Spilleførers side *vinner med ${f.usual.win}* og er ute av Schneider med ${f.usual.out_of_schneider}.`,
    f.muss &&
      f.mussWinsTie &&
      `Et Muss-Rufspiel vinnes med ${f.mussNeeds.win}, med Schneider fra ${f.mussNeeds.schneider}, og er ute av Schneider med ${f.mussNeeds.out_of_schneider}.`,
    `*Schneider* (spilleførers side har minst ${f.usual.schneider} eller under ${f.usual.out_of_schneider}) gir ${f.extra} ekstra, *Schwarz* (alle stikk) ${f.extra} til.`,
    f.flatSolos && "Schneider og Schwarz betales bare når to spiller mot to.",
    f.laufende &&
      `*Laufende:* En ubrutt rekke av de høyeste trumfene hos én side gir ${f.extra} per kort, innenfor grensene i tabellen.${f.has("sie") ? " I prisen for Sie er de regnet med." : ""}`,
    f.touts !== "" &&
      `I *Tout* teller ikke Schneider og Schwarz.${f.laufende ? ` Laufende ganges med ${f.tout}.` : ""}`,
    f.knocking && "Hver *banking* etter første halvdel av kortene dobler prisen.",
    f.kontra && "*Kontra* og *Re*, før andre kort er spilt, dobler hver sin gang.",
    "To mot to vinner eller taper hver spiller prisen. Den som spiller alene, gjør opp med hver av de tre.",
  ],
});
