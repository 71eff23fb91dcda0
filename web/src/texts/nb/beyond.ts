import type { Texts } from "../en";

export const beyond: Texts["beyond"] = {
  title: "Mer enn reglene",
  lead: "Ni leksjoner i godt spill. Hver tommelfingerregel er sjekket mot eksperten, og lønner seg i snitt.",
  lessons: {
    judging: "Å vurdere hånden",
    drawing: "Å trekke trumf",
    searching: "Å lete etter ropt Sau",
    schmieren: "Schmieren",
    counting: "Å telle",
    defending: "Forsvar mot Solo",
    wenz: "Wenz",
    laufende: "Laufende",
    kontra: "Kontra",
  },
  steps: {
    fiveTrumps: {
      teach:
        "Tell trumfene først: Ober, Unter og Herz. Med *fem, deriblant en Ober*, og en Sau å rope på, lønner Rufspiel seg.",
      task: "Hva melder du?",
      wrong: {
        pass: "Tell en gang til: to Ober, en Unter og to Herz. Det er for godt til å passe.",
        other: "«Jeg vil spille» holder. Med partner er hånden sterk, alene er den det ikke.",
      },
      done: "Du har fem av de 14 trumfene, og partneren har gjerne noen av de ni andre.",
    },
    outbid: {
      teach:
        "Fem trumf igjen, men Vroni meldte først. Skal du ta spillet fra henne, må du spille alene, og *fem trumf er for lite til Solo*.",
      task: "Hva melder du?",
      wrong: { other: "Du ville hatt ni trumf mot deg, og måtte betalt alle tre." },
      done: "Riktig. Kortene gjør god nytte både med henne og mot henne.",
    },
    callShort: {
      teach:
        "Spillet er ditt. Rop i fargen du har *færrest* av: Da må forsvarerne oftere følge farge, og får ikke trumfet ropt Sau.",
      task: "Si hva du spiller.",
      wrong: {
        "rufspiel-S": "Du har tre Schellen, og partneren har Schellen-Sau. Da er det høyst to igjen til forsvarerne.",
        other: "For svakt til å spille alene. Velg Rufspiel.",
      },
      done: "Du har bare én Gras, så det er fire til ute foruten ropt Sau. Den har gode sjanser til å gå hjem.",
    },
    soloHand: {
      teach:
        "Prøv hver farge som trumf. *Seks trumf med tre Ober*, og en Sau, holder til Solo: 50 fra hver av tre, mot 20 i Rufspiel.",
      task: "Si hva du spiller.",
      wrong: { other: "Tell Ober og Unter sammen med den lengste fargen din. Vanlig Solo er nok." },
      done: "Tre Ober, en Unter og to Eichel blir seks trumf, og du har Gras-Sau ved siden av.",
    },
    declarerDraws: {
      teach:
        "Har du fire trumf eller flere, har din side som regel flest. Derfor *trekker* spillefører *trumf*: Han spiller dem ut, og hver forsvarer må gi fra seg én.",
      task: "Du ropte på Gras-Sau. Spill ut.",
      wrong: {
        EA: "Ikke ennå: En forsvarer kan trumfe den. Trekk trumf først.",
        other: "Da beholder forsvarerne trumfene sine. Spill ut en av dine.",
      },
      done: "Hver trumf de mister nå, er én mindre som kan ta en Sau fra dere.",
    },
    partnerDraws: {
      teach: "Sepp har ropt på din Eichel-Sau. Med *fire trumf eller flere* hjelper partneren til med å trekke.",
      task: "Spill ut.",
      wrong: {
        EA: "Din Sau er tryggere når forsvarerne har færre trumf.",
        other: "Sepp vil ha ut trumfene. Spill ut en.",
      },
      done: "Det hjelper Sepp, og gir ham et hint om hvem som er partneren.",
    },
    soloTop: {
      teach: "I Solo venter tre motspillere på å fylle hvert stikk du taper. Trekk derfor *ovenfra*.",
      task: "Du spiller Herz-Solo. Spill ut.",
      wrong: { other: "Det stikket kan de ta. Spill ut en trumf ingen kan slå." },
      done: "Ett sikkert stikk, opptil tre av trumfene deres borte, og du har fortsatt utspillet.",
    },
    defenderLeads: {
      teach:
        "Resi har ropt på Schellen-Sau, og du er forsvarer. Det som hjelper henne, skader deg: Forsvarere spiller ut *sidefarge*, ikke trumf.",
      task: "Spill ut.",
      wrong: { other: "Da gjør du jobben for Resi. Behold trumfene." },
      done: "Du har ingen Schellen, så en spart trumf kan ennå ta ropt Sau.",
    },
    search: {
      teach:
        "En forsvarer *leter* ved å spille ut ropfargen. Det lønner seg når du har *tre eller flere*: Da er partneren ofte renons.",
      task: "Resi ropte på Gras-Sau. Let etter den.",
      wrong: { other: "Bare Gras tvinger fram ropt Sau." },
      done: "Av seks Gras hadde du tre, Resi én og Sepp ropt Sau. Vroni var renons og trumfet den.",
    },
    trumpSau: {
      teach:
        "Nå leter Resi, og du har ingen Gras. *Trumf ropt Sau.* Ingen kommer etter deg, så bruk en trumf med mange poeng.",
      task: "Ta stikket, med flest mulig poeng.",
      wrong: {
        GO: "Det tar stikket, men Herz-ti kan bli fanget senere. Her er den trygg.",
        SU: "Det tar stikket, men Herz-ti kan bli fanget senere. Her er den trygg.",
        H7: "Det tar stikket, men Herz-ti kan bli fanget senere. Her er den trygg.",
        other: "Da får spilleførers side 11 poeng. Trumf!",
      },
      done: "21 poeng, en tredel av det dere trenger, og de høye trumfene har du fortsatt.",
    },
    schmier: {
      teach:
        "*Schmieren* er å legge en Sau eller tier i partnerens stikk. Resi ropte på din Sau, hennes Ober står, og du er sist.",
      task: "Gi henne poeng.",
      wrong: { other: "Du har en trumf som er verdt mye mer, og som sjelden tar stikk selv." },
      done: "Ti poeng trygt i havn. Som sistemann visste du at stikket var hennes.",
    },
    starve: {
      teach:
        "Den andre halvdelen: Er stikket *deres*, beholder du Sau og tier. Resi spiller Solo, og du har ingen trumf.",
      task: "Kast et kort.",
      wrong: { other: "De poengene ville gått til Resi. Du har kort som ikke er verdt noe." },
      done: "Hun får ingenting av deg, og poengene dine venter på et stikk til din side.",
    },
    countTrumps: {
      teach:
        "Tell trumfene som er *ute*: 14, minus de spilte, minus dine egne. Disse to stikkene er spilt i et Rufspiel, og du har tre trumf igjen.",
      task: "Hvor mange har de andre?",
      wrong: { "3": "Eichel-sju er ikke trumf: Sju er spilt.", "7": "Trekk fra dine egne tre også." },
      done: "14 − 7 − 3 = *4*. Regn fire per runde, og trekk fra én for hver som ikke følger.",
    },
    countPoints: {
      teach: "Hold styr på én sum: *poengene til din side*. Legg til hvert stikk med en gang. Disse to er dine.",
      task: "Hvor mange poeng har du?",
      wrong: { other: "Sau 11, ti 10, konge 4, Ober 3, Unter 2. Ta ett stikk om gangen." },
      done: "25 + 16 = *41*. Med 20 til er spillet vunnet.",
    },
    decide: {
      teach:
        "Det er dette du teller for. Du har *49* i din Herz-Solo, og tre høyere trumf er ute. Gir et stikk deg 61, så ta det.",
      task: "Vinn spillet nå.",
      wrong: {
        S9: "Et magert stikk, ja. Men legg ditt eget kort til de 4 poengene.",
        other: "Det tar stikket, men du når ikke 61.",
      },
      done: "49 + 4 + 11 = *64*. Spillet er vunnet, uansett hva trumfene deres tar.",
    },
    soloNoTrump: {
      teach:
        "Sepp spiller Herz-Solo og har flere trumf enn noen av dere. Svakheten hans er *sidekortene*, så angrip der.",
      task: "Spill ut.",
      wrong: { other: "Da trekker du partnernes trumf for ham. Spill ut en sidefarge." },
      done: "Nå må han følge farge, bruke en trumf eller la stikket gå.",
    },
    shortWay: {
      teach:
        "*Kort vei, lang farge:* Sitter solisten rett etter deg, spiller du ut din lengste sidefarge. Partnerne kommer etter henne og kan være renons.",
      task: "Resi spiller Eichel-Solo. Spill ut.",
      wrong: { other: "Hvilken sidefarge har du flest av?" },
      done: "Det finnes bare to Gras til. Uansett hva Resi gjør, ser partnerne det før de trumfer eller legger på poeng.",
    },
    soloSchmier: {
      teach:
        "Forsvaret får få stikk mot Solo, så hvert av dem må bli *fett*. Sepp har lagt, og Vroni har stukket over.",
      task: "Hva legger du?",
      wrong: { other: "Bare partneren Resi er igjen, så stikket er sikkert. Legg på mer." },
      done: "Ja. En Sau eller tier du sparer på, blir lett trumfet senere.",
    },
    wenzTrumps: {
      teach:
        "Klassiske regler har også *Wenz*: alene, til samme pris som Solo. Bare de fire Unter er trumf. Hver farge går Sau, ti, konge, Ober, 9, 8, 7.",
      task: "Trykk på trumfene.",
      wrong: { other: "I Wenz er bare Unter trumf." },
      done: "Bare disse. I meldingene går Wenz over Rufspiel, og Solo over Wenz.",
    },
    wenzHand: {
      teach: "Med så få trumf er det sidefargene som tar stikkene. *Tre Unter og to Sau-kort* holder til Wenz.",
      task: "Si hva du spiller.",
      wrong: { other: "Er Ober trumf, står fire kort over ditt beste. Velg spillet der Unter er høyest." },
      done: "Du har bare én trumf mot deg. Når den er borte, kan ingen trumfe en Sau.",
    },
    wenzLead: {
      teach: "To Unter er ute, og begge kan trumfe en Sau for deg. Har du *høyeste Unter*, spiller du den først.",
      task: "Spill ut.",
      wrong: { HU: "Den tar Gras-Unter. Spill den som ikke kan tape.", other: "Trekk ut deres Unter først." },
      done: "Sitter de to på hver sin hånd, faller begge nå.",
    },
    runWith: {
      teach:
        "*Laufende* er en ubrutt rekke av de høyeste trumfene hos én side. Med klassiske regler gir hver 10 ekstra, fra tre av; i Wenz fra to.",
      task: "Hvor mange har denne Herz-Solo?",
      wrong: { other: "Gå nedover fra Eichel-Ober, og stopp ved første trumf som mangler." },
      done: "Tre: Schellen-Ober bryter rekken. Denne Solo er verdt 50 + 30 = *80*.",
    },
    runWithout: {
      teach:
        "Rekken til *motparten* teller også, uansett hvem som vinner. Du spiller denne Herz-Solo og taper knepent.",
      task: "Hva betaler du hver forsvarer?",
      wrong: {
        "50": "Til sammen har de alle fire Ober: fire Laufende.",
        "130": "Dine Unter er ingen rekke fra toppen. Bare deres fire Ober teller.",
      },
      done: "50 + 4 × 10 = *90*, til hver av de tre. Uten de høyeste trumfene blir et tap dyrt.",
    },
    kontra: {
      teach:
        "Etter første kort kan en forsvarer si *Kontra*, som dobler prisen. Mot Rufspiel lønner det seg med *fem trumf, deriblant to Ober*.",
      task: "Dobler du?",
      wrong: { other: "Tell en gang til: fem trumf med den høyeste, og ingen Schellen, så du kan trumfe ropt Sau." },
      done: "Du kan godt være sterkere enn Vroni. Hennes side kan svare *Re* og doble igjen.",
    },
    noKontra: {
      teach: "En rik hånd: to Sau-kort og en tier. Men poeng på hånden er ikke stikk, og du har bare *to små trumf*.",
      task: "Dobler du?",
      wrong: { other: "Trumfene deres tar de fleste stikkene, og kanskje Sau-kortene også. Du ville betalt dobbelt." },
      done: "Riktig. Kontra sier man på trumf, ikke på Sau-kort. Fortsett gjerne med treningen.",
    },
  },
};
