import type { Texts } from "../en";

export const learn: Texts["learn"] = {
  title: "Lær ved å spille",
  lead: "Ti korte leksjoner og ditt første spill, på rundt ti minutter. Du trenger ikke ha sett kortene før.",
  begin: "Start første leksjon",
  resume: (lesson) => `Fortsett: ${lesson}`,
  finished: "fullført",
  progress: (done, all) => `${done} av ${all} fullført`,
  rulesCourse: "Reglene",
  allLessons: "Alle leksjoner",
  step: (n, all) => `Steg ${n} av ${all}`,
  next: "Neste",
  nextLesson: "Neste leksjon",
  thatIs: (card) => `Det er ${card}.`,
  play: "Spill på ordentlig",
  lessons: {
    cards: "Farger og poeng",
    dealing: "Given",
    trumps: "De 14 trumfene",
    following: "Å følge farge",
    tricks: "Hvem tar stikket",
    bidding: "Meldingene",
    calling: "Å rope på en Sau",
    sau: "Pliktene med ropt Sau",
    solo: "Solo, Tout og Sie",
    winning: "Seier, Schneider og Schwarz",
    "first-deal": "Ditt første spill",
  },
  guided: {
    dealing: "Nå et helt spill, med treneren ved din side. Du er forhånd.",
    bid: "Fem trumf med den aller høyeste, og en Sau: en fin hånd. Si *«Jeg vil spille»*.",
    call: "Spillet er ditt. Du har et Gras-kort, men ikke Gras-Sau. Spill derfor Rufspiel og rop på *Gras*.",
    stay: "Spar det til en annen gang.",
    hidden: "Den som har Gras-Sau, er på lag med deg. Sammen trenger dere 61 kortpoeng.",
    partner: (name) => `*${name}* er partneren din. Sammen trenger dere 61 kortpoeng.`,
    thinking: "Din tur. Treneren ser på kortene dine …",
    noAdvice: "Din tur. Treneren har ikke noe råd akkurat nå, så velg et av kortene som er løftet.",
    advice: (card) => `Treneren ville spilt *${card}*.`,
    won: "Du vant ditt første spill!",
    lost: "Tapt, men spilt helt ut",
    ready: "Nå kan du alle reglene. Resten er øvelse.",
    again: "Samme giv en gang til",
  },
  steps: {
    suits: {
      teach:
        "Schafkopf spilles med 32 kort i fire farger: *Eichel* (eikenøtter), *Gras* (blader), *Herz* (hjerter) og *Schellen* (bjeller).",
      task: "Trykk på Schellen-kortet.",
      wrong: { other: "Se etter de runde bjellene." },
      done: "Der er bjellene. Husk rekkefølgen Eichel, Gras, Herz, Schellen: Du får snart bruk for den.",
    },
    ober: {
      teach:
        "Hver farge har *Sau* (esset), ti, konge, *Ober*, *Unter*, 9, 8 og 7. Ober har fargetegnet oppe, Unter har det nede.",
      task: "Trykk på Ober.",
      wrong: { GU: "Nesten! Han har bladet nede, Ober har det oppe.", other: "Ober er en mann uten krone." },
      done: "Riktig: tegnet oppe, Ober; tegnet nede, Unter. Disse to møter du hele tiden.",
    },
    points: {
      teach: "Dere spiller om *kortpoeng*. 9, 8 og 7 er ikke verdt noe.",
      task: "Trykk på de fem andre kortene og se hva de er verdt.",
      wrong: { other: "Det er ett av de tre uten poeng." },
      done: "Sau 11, ti 10, konge 4, Ober 3, Unter 2. Det blir 30 i hver farge og *120* i alt.",
    },
    forehand: {
      teach:
        "Dere er fire, og alt går med klokka. Giveren deler ut fire kort om gangen, to runder. Til venstre for ham sitter *forhånd*.",
      task: "Sepp gir. Hvem er forhånd?",
      answers: { a: "Du", b: "Resi", c: "Vroni" },
      wrong: {
        a: "Du sitter rett overfor Sepp. Gå bare én plass med klokka fra ham.",
        b: "Sepp ser mot deg, så Resi sitter til høyre for ham. Gå med klokka.",
      },
      done: "Ja. Forhånd får kort først, melder først og spiller ut det første kortet, uansett hvem som spiller hva.",
    },
    allPass: {
      teach: "Når kortene er delt ut, sier alle etter tur om de vil ta spillet. Denne gangen ga du, og tre har passet.",
      task: "Du har dårlige kort. Si pass.",
      wrong: { other: "Modig! Men uten en eneste Ober eller Unter får du neppe et stikk." },
      done: "Passer alle fire, blir det ikke noe spill. Nestemann til venstre gir på nytt.",
    },
    findTrumps: {
      teach:
        "En *trumf* slår alle kort som ikke er trumf. I det vanlige spillet, *Rufspiel*, er alle Ober, alle Unter og alle Herz trumf.",
      task: "Trykk på de fire trumfene.",
      wrong: { EA: "Kortet er verdt mye, men det er ikke trumf.", other: "Det er verken Ober, Unter eller Herz." },
      done: "Alle fire. Selv Herz-sju slår Eichel-Sau. Ved bordet er trumfene dine merket med en stjerne.",
    },
    allTrumps: {
      teach: "Her er alle 14, fra høyest til lavest: fire Ober, fire Unter og så Herz: Sau, ti, konge, 9, 8, 7.",
      task: "Trykk på den laveste trumfen som slår Herz-Sau.",
      wrong: { other: "Finn Herz-Sau, og ta kortet rett foran." },
      done: "Ja, Schellen-Unter. Både for Ober og Unter er rekkefølgen Eichel, Gras, Herz, Schellen.",
    },
    trumpOrder: {
      teach: "Ober foran Unter foran Herz. Mellom to Ober gjelder Eichel, Gras, Herz, Schellen.",
      task: "Trykk på dem fra høyest til lavest.",
      wrong: {
        SO: "Gras-Ober er enda høyere.",
        EU: "Enhver Ober slår enhver Unter.",
        other: "Alle Ober og Unter er høyere.",
      },
      done: "Slik er rekkefølgen. Hvor høyt et kort er, har ingenting med poengene å gjøre.",
    },
    followSuit: {
      teach:
        "Én *spiller ut*, og alle legger på ett kort: et *stikk*. Du må *følge farge* hvis du kan. Ober og Unter hører ikke til noen farge.",
      task: "Resi spilte ut Eichel. Følg farge.",
      done: "Nieren var din eneste Eichel. Eichel-Ober og Eichel-Unter er trumf, uansett tegn.",
    },
    followTrump: {
      teach: "Gras-Unter er trumf, ikke Gras, så du må følge med trumf. Du kan *stikke over*, men du trenger ikke.",
      task: "Spar de høye trumfene: Legg den laveste.",
      wrong: { other: "Det er lov, og ville tatt stikket. Men Herz er også trumf, og lavere." },
      done: "På trumf kan du legge hvilken som helst trumf: Ober, Unter eller Herz. Du trenger ikke stikke over.",
    },
    void: {
      teach:
        "Schellen er spilt ut, og du har ingen. Da står du fritt: Du kan trumfe, eller *kaste* et kort i en annen farge.",
      task: "Legg hva du vil.",
      done: "Alle kortene var lov. En trumf tar dette stikket, men du har ingen plikt til å trumfe.",
    },
    highestOfSuit: {
      teach:
        "Uten trumf i stikket vinner det høyeste kortet i fargen som ble spilt ut. Rekkefølgen er Sau, ti, konge, 9, 8, 7.",
      task: "Kongen ble spilt ut. Trykk på vinneren.",
      wrong: {
        GK: "I Schafkopf er tieren høyere enn kongen.",
        SA: "Gras ble spilt ut, så Schellen kan ikke vinne.",
        G9: "To Gras-kort her er høyere.",
      },
      done: "Tieren slår kongen. Schellen-Sau ble bare kastet, og de 11 poengene går til vinneren.",
    },
    highestTrump: {
      teach:
        "Er det trumf i stikket, vinner den høyeste trumfen. Resi spilte ut Eichel-Unter, og Vroni hadde ikke trumf.",
      task: "Ta stikket.",
      wrong: {
        SU: "Det er den laveste Unter. Du må over Eichel-Unter.",
        other: "Enhver Unter slår det kortet. Hva slår en Unter?",
      },
      done: "Din Ober slår begge Unter. Den som tar stikket, spiller ut til det neste.",
    },
    count: {
      teach: "Dette er stikket du tok med Herz-Ober: to Unter, en konge og din Ober.",
      task: "Hvor mange kortpoeng er det?",
      answers: { a: "8", b: "11", c: "14" },
      wrong: { a: "Din egen Ober teller også: 3 til.", c: "Litt mindre: Unter er 2, konge 4 og Ober 3." },
      done: "2 + 2 + 4 + 3 = *11*. Et spill har åtte stikk, og det er poengene i dem som teller.",
    },
    ranks: {
      teach:
        "Spillene, fra lavest til høyest: *Rufspiel* med partner, så *Solo*, *Solo Tout* og *Sie* alene. Fra forhånd av passer man eller melder et spill, aldri en farge.",
      task: "Du vil spille Solo i Gras. Hva melder du?",
      answers: { a: "Gras-Solo", b: "Solo", c: "Gras" },
      wrong: {
        a: "Nesten. Fargen holder du for deg selv til meldingene er over.",
        c: "Man melder aldri en farge, bare typen spill.",
      },
      done: "Bare «Solo». Fargen betyr ikke noe ennå, for Solo er like høyt i alle fire farger.",
    },
    lowestBid: {
      teach:
        "Du kan alltid spille noe høyere enn du meldte. Derfor er den laveste meldingen bare *«Jeg vil spille»*, og den røper ingenting.",
      task: "Gi den laveste meldingen.",
      wrong: {
        pass: "Pass er endelig, og det er denne hånden for god til.",
        other: "Du trenger ikke vise styrken ennå. Du kan gå høyere senere.",
      },
      done: "Sepp vil også spille. Han sitter etter deg, så han må melde høyere: Solo.",
    },
    equalBid: {
      teach:
        "En melding må være høyere enn den som står. Men sitter du nærmere forhånd enn den andre, holder det med samme. Du er forhånd.",
      task: "Meld det samme som Sepp.",
      wrong: {
        pass: "Da er du ute for godt. Hånden din tåler en Solo.",
        other: "Høyere enn nødvendig: Ved like meldinger vinner plassen din.",
      },
      done: "Turen går rundt, forbi den som har meldingen og alle som har passet: Pass er endelig. Bare du er igjen, så du er *spillefører*.",
    },
    whichSau: {
      teach:
        "I Rufspiel *roper* du på en Sau, og den som har den, er partneren din. Du må mangle den, men ha et kort i fargen. Ober og Unter teller ikke.",
      task: "Hvilken Sau kan du rope på?",
      wrong: {
        EA: "Den har du selv.",
        GA: "Du har ingen Gras: Ober og Unter er trumf.",
        HA: "Den er trumf. Du kan bare rope på Eichel, Gras eller Schellen.",
      },
      done: "Ja: Du har Schellen-sju, men ikke Schellen-Sau.",
    },
    call: {
      teach: "De andre har passet. Nå sier du hva du spiller: det du meldte, eller noe høyere.",
      task: "Spill Rufspiel med Schellen-Sau.",
      wrong: { other: "Det er lov, men da er du alene mot tre. Se i raden for Rufspiel." },
      done: "Nå er det to mot to: du og partneren mot *forsvarerne*. Bare den som sitter med Schellen-Sau, vet hvem som er på lag.",
    },
    seek: {
      teach: "Partneren får ikke røpe seg. Men når ropfargen spilles ut, må ropt Sau på bordet.",
      task: "Finn partneren din: Spill ut Schellen.",
      wrong: { other: "Det kan du spille ut, men bare Schellen tvinger fram ropt Sau." },
      done: "Sepp har Schellen-Sau, så han er partneren din. Poengene deres telles sammen.",
    },
    noCall: {
      teach:
        "Du kan bare melde hvis hånden tillater det spillet eller et høyere. Omtrent én av 16 hender har ingen Sau å rope på, slik som denne.",
      task: "Du vil ikke spille alene. Hva sier du?",
      wrong: {
        rufspiel: "Pass på: Du har Eichel- og Gras-Sau selv, og ingen Schellen. Da måtte du spilt Solo.",
        other: "Det er et spill alene mot tre.",
      },
      done: "Klokt. Uten en Sau å rope på binder «Jeg vil spille» deg til å spille alene. Bordet advarer deg alltid.",
    },
    mustPlay: {
      teach:
        "Nå er det du som sitter med ropt Sau. Den er *bundet* inntil fargen er spilt ut én gang. Spiller en annen ut fargen, må du legge den.",
      task: "Gras er spilt ut, og Sepp trumfet. Hva legger du?",
      done: "Det svir, men ropt Sau må legges selv om stikket alt er trumfet.",
    },
    noDiscard: {
      teach: "Du har ingen Eichel, og vil gjerne gi partneren Resi 11 poeng. Går det med en bundet Sau?",
      task: "Prøv, og legg så et kort som er lov.",
      done: "En bundet Sau kan ikke kastes, verken på farge eller trumf, unntatt som siste kort i åttende stikk.",
    },
    runAway: {
      teach:
        "Du kan selv spille ut ropt Sau. Har du minst tre kort til i fargen, kan du heller spille ut ett av dem: å *smette unna*.",
      task: "Smett unna.",
      wrong: {
        GA: "Det er lov, men når du har så mange Gras, blir den trumfet. Ta en lavere Gras.",
        other: "Det er lov, men å smette unna er å spille ut et lavt kort i ropfargen, altså Gras.",
      },
      done: "Sepp trumfer, men din Sau er berget. Og siden Gras er spilt ut, er den ikke bundet lenger.",
    },
    free: {
      teach:
        "Når fargen først er spilt ut, også ved å smette unna, er ropt Sau et vanlig kort. Her kommer Gras igjen, og Sepp trumfer igjen.",
      task: "Følg farge, men behold din Sau.",
      wrong: { other: "Det gir Sepp 11 poeng. Du er ikke nødt lenger: Legg en lavere Gras." },
      done: "Du er ikke lenger nødt til å legge den. Som andre kort kan den nå kastes når du ikke kan følge farge.",
    },
    tooFew: {
      teach:
        "Samme hånd, men du har kastet en Gras, og ropt Sau er fortsatt bundet. Det som teller, er kortene du har nå, ikke de du fikk.",
      task: "Spill ut Gras.",
      wrong: { other: "Det kan du spille ut. Men hvilket av Gras-kortene er lov?" },
      done: "Med bare to Gras til kan du ikke smette unna. Spill ut ropt Sau, eller en annen farge.",
    },
    soloSuit: {
      teach:
        "I *Solo* spiller du alene mot tre. Ober og Unter er fortsatt høyest, men du velger trumffargen. Du må ha et kort i den utenom disse.",
      task: "Velg den Solo som gir deg flest trumf.",
      wrong: {
        "solo-E": "Det er lov, men du har én Eichel og tre Gras.",
        other: "Tout lover alle stikkene. Her holder det med vanlig Solo.",
      },
      done: "Etter Unter kommer nå Gras-Sau, ti, konge, 9, 8, 7, og Herz er en vanlig farge. Vroni er forhånd og spiller likevel ut.",
    },
    tout: {
      teach:
        "*Solo Tout* er en Solo der du lover alle åtte stikk. Du har seks, og så tar forsvaret dette, uten ett poeng.",
      task: "Hva nå?",
      answers: { a: "Spill videre", b: "Du har tapt" },
      wrong: { a: "Poeng betyr ingenting i Tout. Du lovet hvert eneste stikk." },
      done: "Ett eneste stikk feller en Tout, selv et tomt, og da stopper spillet.",
    },
    sie: {
      teach:
        "Alle fire Ober og alle fire Unter! Dette er *Sie*, det høyeste spillet, alene mot tre. De færreste får oppleve det.",
      task: "Meld det.",
      wrong: {
        pass: "Ikke med disse kortene! Ingen kan ta et stikk fra deg.",
        other: "Du kan gå høyere, helt til topps.",
      },
      done: "Sie spilles ikke. Du viser kortene, og så har du vunnet.",
    },
    sixtyOne: {
      teach:
        "Til slutt teller hver side poengene sine. Spilleførers side trenger *61* av 120. Den fikk disse, og ellers ingenting som teller: 60.",
      task: "Hvem vinner?",
      answers: { a: "Spillefører", b: "Forsvaret", c: "Ingen" },
      wrong: {
        a: "Ett poeng for lite: Spillefører trenger mer enn halvparten.",
        c: "Det blir aldri uavgjort. Nådde spillefører 61?",
      },
      done: "Forsvaret vinner med *60*. Den som velger spillet, må ta mer enn halvparten.",
    },
    schneider: {
      teach: "En storseier heter *Schneider* og gir mer. Spilleførers side trenger *91* til det, forsvaret *90*.",
      task: "Du er spillefører og fikk 90, forsvaret disse 30. Hva er det?",
      answers: { a: "Vanlig seier", b: "Schneider" },
      wrong: { b: "For forsvaret hadde 90 holdt. Som spillefører trenger du ett til." },
      done: "Vunnet, men ett poeng unna Schneider. Som med 61 og 60 trenger spillefører ett mer enn forsvaret.",
    },
    schwarz: {
      teach: "Tar en av sidene alle åtte stikk, heter det *Schwarz* og gir enda mer.",
      task: "Du har alle 120 poeng, men tapte dette stikket. Hva er det?",
      answers: { a: "Schneider", b: "Schwarz" },
      wrong: { b: "Schwarz gjelder stikk, ikke poeng, og du har bare sju." },
      done: "Bare Schneider: Selv et tomt stikk redder dem fra Schwarz.",
    },
    pays: {
      teach:
        "Et Rufspiel er verdt *20*: Hver taper betaler det, og hver vinner får det. Schneider gir *10* ekstra, og Schwarz 10 til.",
      task: "Du vinner et Rufspiel med Schneider. Hva får du?",
      wrong: {
        20: "Det er vanlig seier. Schneider kommer i tillegg.",
        40: "Da måtte det vært Schwarz: alle åtte stikk.",
      },
      done: "20 + 10 = *30* til deg, og 30 til partneren. Hadde dere tapt slik, måtte dere betalt det hver.",
    },
    soloPays: {
      teach:
        "Solo er verdt *50*, Tout 100 og Sie 200. Spiller du alene, får du det av hver av de tre, eller betaler det til hver.",
      task: "Du vinner denne Solo uten Schneider. Hva får du i alt?",
      wrong: { other: "Hver av de tre forsvarerne betaler deg 50." },
      done: "3 × 50 = *150*, og like mye å betale om du taper. Det var siste regel. Nå spiller vi!",
    },
  },
};
