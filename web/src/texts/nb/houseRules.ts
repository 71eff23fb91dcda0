import type { Texts } from "../en";

export const houseRules: Texts["houseRules"] = (f) => ({
  perCard: `+ ${f.extra} per kort`,
  intro: "Ingen spillelag har helt like husregler. De som står nedenfor, følger vanlig praksis.",
  hochzeit: {
    title: "Hochzeit",
    text: [
      "Med *nøyaktig én trumf* kan du melde Hochzeit for å få en partner. Vinner meldingen, blir de andre spurt etter tur med klokka, også de som har passet.",
      `Den første som sier ja, gir deg et kort som ikke er trumf, og får så trumfen din. Bare dere to ser kortene. Dere er åpne partnere og spiller som i Rufspiel, men uten ropt Sau. Grunnprisen er ${f.priceOf("hochzeit")}.`,
      "Sier ingen ja, kastes kortene, og ingen betaler.",
    ],
    example: "En hånd for Hochzeit: Herz-konge er eneste trumf.",
  },
  bettel: {
    title: "Bettel",
    text: [
      "Du spiller alene og lover å *ikke ta et eneste stikk*. Det er ingen trumf: Ober og Unter hører til fargen sin, og tieren kommer under Unter. Du må følge farge.",
      `Tar du et stikk, er spillet slutt. Du vinner eller taper ${f.priceOf("bettel")} mot hver av de andre. Kortpoeng, Schneider og Laufende teller ikke.`,
    ],
    example: "En farge i Bettel, med det høyeste kortet først.",
  },
  kreuz: {
    title: "Kreuz",
    text: [
      `Passer alle, spiller de som *sitter overfor hverandre*, sammen, om ${f.priceOf("kreuz")}. Trumfen er som i Rufspiel, og ingen Sau ropes.${f.kontra ? " Kontra er ikke lov." : ""}`,
      `${f.kreuzNeeds.tie ? `Begge sider vinner med ${f.kreuzNeeds.win}, med Schneider fra ${f.kreuzNeeds.schneider}; står det likt, betales ingenting.` : `${f.kreuzByOber ? "Siden med Eichel-Ober" : "Forhånds side"} regnes som spillefører og trenger ${f.kreuzNeeds.win}.`}`,
    ],
    example: "De høyeste trumfene, som i Rufspiel.",
  },
  wenz: {
    title: "Wenz",
    text: [
      `Bare de fire Unter er trumf. Ober går inn i fargen sin, der rekkefølgen er Sau, ti, konge, ${f.short ? "Ober, 9" : "Ober, 9, 8, 7"}. Du spiller alene mot tre.`,
    ],
    example: "All trumfen i Wenz, med den høyeste først.",
  },
  farbwenz: {
    title: "Farbwenz",
    text: [
      `Du spiller alene og velger en farge som er trumf etter de fire Unter. I alle farger er rekkefølgen Sau, ti, konge, ${f.short ? "Ober, 9" : "Ober, 9, 8, 7"}.`,
    ],
    example: "De høyeste trumfene i Gras-Wenz.",
  },
  geier: {
    title: "Geier",
    text: [
      `Bare de fire Ober er trumf. Unter går inn i fargen sin, der rekkefølgen er Sau, ti, konge, ${f.short ? "Unter, 9" : "Unter, 9, 8, 7"}. Du spiller alene mot tre.`,
    ],
    example: "All trumfen i Geier, med den høyeste først.",
  },
  farbgeier: {
    title: "Farbgeier",
    text: [
      `Du spiller alene og velger en farge som er trumf etter de fire Ober. I alle farger er rekkefølgen Sau, ti, konge, ${f.short ? "Unter, 9" : "Unter, 9, 8, 7"}.`,
    ],
    example: "De høyeste trumfene i Gras-Geier.",
  },
  short: {
    title: "Kort stokk",
    text: [
      "Sjuerne og åtterne tas ut, så hver spiller har seks kort. De ga ingen poeng: Det er fortsatt 120 i alt, og 61 vinner.",
    ],
    example: "Disse blir liggende i esken.",
  },
  laufende: {
    title: "Laufende",
    text: [
      `Tell nedover fra høyeste trumf så lenge kortene ble delt ut til samme side, med partnernes hender under ett. Hver slik *Laufende* øker prisen med ${f.extra}. Vinnerne får betalt, uansett hvem som hadde dem.`,
      `Rekken betales fra det første tallet og høyst til det siste. ${f.runs}.${f.sieRun ? ` I Sie teller ${f.sieRun}.` : ""}`,
    ],
    example: `Tre Laufende${f.threeRun ? `, verdt 3\u00a0×\u00a0${f.extra}` : ""}: De andre har Schellen-Ober, så Unter teller ikke.`,
  },
  knocking: {
    title: "Banking",
    text: [
      `Etter de ${f.short ? "tre" : "fire"} første kortene kan hver spiller *banke*, før han ser resten. Hver banking dobler prisen for alle, uansett hvem som får spillet.`,
    ],
    example: "En slik start er verdt å banke på.",
  },
  kontra: {
    title: "Kontra og Re",
    text: [
      "En forsvarer som tror på seier, kan si *Kontra* og doble prisen. Spillefører eller partneren kan svare *Re* og doble en gang til. Hver av dem kan sies én gang, før andre kort i første stikk.",
    ],
    example: "Med slik trumf kan en forsvarer våge en Kontra.",
  },
  ramsch: {
    title: "Ramsch",
    text: [
      `Passer alle, spiller hver for seg, med samme trumf som i Rufspiel. Den som får *flest kortpoeng, taper* og betaler ${f.ramschPrice} til hver av de andre, doblet for hver *Jungfrau*, altså hver spiller uten stikk.${f.knocking ? " Banking dobler også." : ""}${f.kontra ? " Kontra er ikke lov." : ""}`,
      f.tieByTrump
        ? "Står det likt, taper den med høyeste trumf i stikkene. Har ingen av dem trumf, taper den med flest stikk, og til sist den som tok stikk senest."
        : "Står det likt, taper den med flest stikk, deretter den med flest trumf i dem, så den med høyeste trumf i dem, og til sist den som tok stikk senest.",
      f.durchmarsch && "*Durchmarsch:* Tar du 91 kortpoeng eller mer, får du beløpet i stedet for å betale det.",
    ],
    example: "Et stikk ingen vil ha: 11 + 10 + 4 + 10 = 35 kortpoeng.",
  },
  muss: {
    title: "Muss",
    text: [
      "Passer alle, *må* den som har Eichel-Ober, spille Rufspiel, med mindre han heller vil spille alene.",
      "Kan han ikke rope på vanlig måte, roper han på en Sau i en farge han mangler. Har han alle tre selv, roper han på en tier, og i nødsfall en konge. Det ropte kortet er bundet akkurat som ropt Sau.",
      f.mussWinsTie &&
        `Et Muss-Rufspiel vinnes med ${f.mussNeeds.win}, med Schneider fra ${f.mussNeeds.schneider}, og er ute av Schneider med ${f.mussNeeds.out_of_schneider}.`,
      (f.has("hochzeit") || f.has("bettel")) && "Han kan ikke velge Hochzeit eller Bettel.",
    ],
    example: "Med Eichel-Ober og alle disse tre roper han på en tier.",
  },
  stock: {
    title: "Stock",
    text: [
      `Passer alle, betaler hver ${f.ante} til en pott, *Stock*. Spillefører og partner i neste Rufspiel deler den hvis de vinner, og dobler den hvis de taper. Andre spill rører ikke potten.`,
    ],
    example: "Den neste som roper på en av disse, spiller også om potten.",
  },
});
