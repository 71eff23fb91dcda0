import type { Texts } from "../en";

export const learn: Texts["learn"] = {
  title: "Spielend lernen",
  lead: "Zehn kurze Lektionen und dein erstes Spiel, in rund zehn Minuten. Vorkenntnisse brauchst du keine.",
  begin: "Zur ersten Lektion",
  resume: (lesson) => `Weiter: ${lesson}`,
  finished: "geschafft",
  progress: (done, all) => `${done} von ${all} geschafft`,
  rulesCourse: "Die Regeln",
  allLessons: "Alle Lektionen",
  step: (n, all) => `Schritt ${n} von ${all}`,
  next: "Weiter",
  nextLesson: "Nächste Lektion",
  thatIs: (card) => `Das ist ${/Ober|Unter|König/.test(card) ? "der" : "die"} ${card}.`,
  play: "Ein richtiges Spiel",
  lessons: {
    cards: "Farben und Augen",
    dealing: "Das Geben",
    trumps: "Die 14 Trümpfe",
    following: "Farbe zugeben",
    tricks: "Wer den Stich macht",
    bidding: "Die Ansage",
    calling: "Eine Sau rufen",
    sau: "Die Pflichten der Rufsau",
    solo: "Solo, Tout und Sie",
    winning: "Sieg, Schneider und Schwarz",
    "first-deal": "Dein erstes Spiel",
  },
  guided: {
    dealing: "Jetzt ein ganzes Spiel, mit dem Trainer an deiner Seite. Du bist Vorhand.",
    bid: "Fünf Trümpfe mit dem allerhöchsten, dazu eine Sau: ein schönes Blatt. Sag *„Ich würde spielen“*.",
    call: "Das Spiel gehört dir. Du hast eine Gras-Karte, aber nicht die Sau. Spiel also ein Rufspiel und ruf *Gras*.",
    stay: "Heb dir das für ein andermal auf.",
    hidden: "Wer die Gras-Sau hat, spielt mit dir. Zusammen braucht ihr 61 Augen.",
    partner: (name) => `*${name}* spielt mit dir. Zusammen braucht ihr 61 Augen.`,
    thinking: "Du bist dran. Der Trainer schaut in deine Karten …",
    noAdvice: "Du bist dran. Der Trainer hat gerade keinen Rat: Nimm eine der angehobenen Karten.",
    advice: (card) => `Der Trainer rät: *${card}*.`,
    won: "Dein erstes Spiel ist gewonnen!",
    lost: "Verloren, aber durchgespielt",
    ready: "Jetzt kennst du alle Regeln. Der Rest ist Übung.",
    again: "Dieses Spiel noch einmal",
  },
  steps: {
    suits: {
      teach:
        "Schafkopf spielt man mit 32 Karten in vier Farben: *Eichel*, *Gras* (die Blätter), *Herz* und *Schellen* (die Glöckchen).",
      task: "Tipp auf die Schellen-Karte.",
      wrong: { other: "Such die runden Glöckchen." },
      done: "Das sind die Schellen. Merk dir die Folge Eichel, Gras, Herz, Schellen: Du brauchst sie bald.",
    },
    ober: {
      teach:
        "Jede Farbe hat *Sau* (das Ass), Zehn, König, *Ober*, *Unter*, 9, 8 und 7. Beim Ober steht das Farbzeichen oben, beim Unter unten.",
      task: "Tipp auf den Ober.",
      wrong: { GU: "Fast! Sein Blatt ist unten, das des Obers oben.", other: "Der Ober ist ein Mann ohne Krone." },
      done: "Genau: Zeichen oben, Ober; Zeichen unten, Unter. Die beiden triffst du ständig.",
    },
    points: {
      teach: "Gespielt wird um Punkte, die *Augen*. 9, 8 und 7 zählen nichts.",
      task: "Tipp auf die fünf anderen Karten und schau, was sie zählen.",
      wrong: { other: "Sie ist eine der drei ohne Augen." },
      done: "Sau 11, Zehn 10, König 4, Ober 3, Unter 2. Das macht 30 in jeder Farbe und *120* im Ganzen.",
    },
    forehand: {
      teach:
        "Ihr seid zu viert, alles läuft im Uhrzeigersinn. Der Geber gibt zweimal reihum je vier Karten. Links von ihm sitzt *Vorhand*.",
      task: "Sepp gibt. Wer ist Vorhand?",
      answers: { a: "Du", b: "Resi", c: "Vroni" },
      wrong: {
        a: "Du sitzt Sepp gegenüber. Geh von ihm nur einen Platz im Uhrzeigersinn weiter.",
        b: "Sepp schaut zu dir, also sitzt Resi rechts von ihm. Geh im Uhrzeigersinn.",
      },
      done: "Ja. Vorhand bekommt zuerst Karten, sagt zuerst an und spielt die erste Karte aus, egal wer was spielt.",
    },
    allPass: {
      teach:
        "Nach dem Geben sagt jeder der Reihe nach, ob er ein Spiel machen will. Diesmal hast du gegeben, und drei sind schon weiter.",
      task: "Dein Blatt ist schwach. Sag „Weiter“.",
      wrong: { other: "Mutig! Aber ohne einen einzigen Ober oder Unter machst du kaum einen Stich." },
      done: "Sind alle vier weiter, wird nicht gespielt. Der Nächste links gibt neu.",
    },
    findTrumps: {
      teach:
        "Ein *Trumpf* sticht jede Karte, die keiner ist. Im üblichen Spiel, dem *Rufspiel*, sind alle Ober, alle Unter und alle Herz Trumpf.",
      task: "Tipp auf die vier Trümpfe.",
      wrong: { EA: "Sie zählt viel, ist aber kein Trumpf.", other: "Kein Ober, kein Unter und kein Herz." },
      done: "Alle vier. Sogar die Herz-Sieben sticht die Eichel-Sau. Am Tisch tragen deine Trümpfe einen Stern.",
    },
    allTrumps: {
      teach: "Hier sind alle 14, von oben nach unten: vier Ober, vier Unter, dann Herz: Sau, Zehn, König, 9, 8, 7.",
      task: "Tipp auf den kleinsten Trumpf, der die Herz-Sau sticht.",
      wrong: { other: "Such die Herz-Sau und nimm die Karte direkt davor." },
      done: "Ja, der Schellen-Unter. Bei Obern wie Untern gilt die Folge Eichel, Gras, Herz, Schellen.",
    },
    trumpOrder: {
      teach: "Ober vor Unter vor Herz. Zwischen zwei Obern gilt: Eichel, Gras, Herz, Schellen.",
      task: "Tipp sie vom höchsten zum niedrigsten an.",
      wrong: {
        SO: "Der Gras-Ober ist noch höher.",
        EU: "Jeder Ober sticht jeden Unter.",
        other: "Jeder Ober und jeder Unter sticht sie.",
      },
      done: "So stimmt es. Wie hoch eine Karte ist, hat mit ihren Augen nichts zu tun.",
    },
    followSuit: {
      teach:
        "Einer *spielt aus*, jeder legt eine Karte dazu: ein *Stich*. Wer kann, muss die Farbe *zugeben*. Ober und Unter gehören zu keiner Farbe.",
      task: "Resi hat Eichel ausgespielt. Gib zu.",
      done: "Die Neun war deine einzige Eichel. Eichel-Ober und Eichel-Unter sind Trumpf, trotz ihres Zeichens.",
    },
    followTrump: {
      teach:
        "Der Gras-Unter ist Trumpf und kein Gras, also musst du Trumpf zugeben. *Überstechen* ist erlaubt, aber nie Pflicht.",
      task: "Spar die hohen Trümpfe: Nimm den kleinsten.",
      wrong: { other: "Das ist erlaubt und würde stechen. Aber auch Herz ist Trumpf, und zwar ein kleinerer." },
      done: "Auf Trumpf passt jeder Trumpf: Ober, Unter oder Herz. Ein kleiner genügt.",
    },
    void: {
      teach:
        "Schellen ist angespielt, und du hast keine. Dann bist du frei: Du darfst mit Trumpf stechen oder eine andere Farbe *abwerfen*.",
      task: "Spiel, was du magst.",
      done: "Jede Karte war erlaubt. Ein Trumpf macht diesen Stich, aber stechen musst du nie.",
    },
    highestOfSuit: {
      teach:
        "Liegt kein Trumpf im Stich, gewinnt die höchste Karte der angespielten Farbe. Die Folge ist Sau, Zehn, König, 9, 8, 7.",
      task: "Der König ist ausgespielt. Welche Karte sticht?",
      wrong: {
        GK: "Beim Schafkopf steht die Zehn über dem König.",
        SA: "Gras ist angespielt, da kann Schellen nicht stechen.",
        G9: "Zwei Gras-Karten hier sind höher.",
      },
      done: "Die Zehn sticht den König. Die Sau ist nur abgeworfen, ihre 11 Augen gehen mit dem Stich.",
    },
    highestTrump: {
      teach:
        "Liegt Trumpf im Stich, gewinnt der höchste Trumpf. Resi hat den Eichel-Unter ausgespielt, Vroni hatte keinen Trumpf.",
      task: "Mach den Stich.",
      wrong: {
        SU: "Das ist der kleinste Unter. Du musst über den Eichel-Unter kommen.",
        other: "Jeder Unter sticht dieses Herz. Was sticht einen Unter?",
      },
      done: "Dein Ober sticht beide Unter. Wer den Stich macht, spielt zum nächsten aus.",
    },
    count: {
      teach: "Diesen Stich hat dein Herz-Ober gemacht: zwei Unter, ein König und der Ober.",
      task: "Wie viele Augen sind das?",
      answers: { a: "8", b: "11", c: "14" },
      wrong: {
        a: "Dein eigener Ober zählt mit: noch 3 dazu.",
        c: "Etwas weniger: Ein Unter zählt 2, ein König 4, ein Ober 3.",
      },
      done: "2 + 2 + 4 + 3 = *11*. Ein Spiel hat acht Stiche, und es zählen die Augen darin.",
    },
    ranks: {
      teach:
        "Die Spiele, aufsteigend: *Rufspiel* zu zweit, dann allein *Solo*, *Solo Tout* und *Sie*. Ab Vorhand sagt jeder „Weiter“ oder eine Spielart an, nie eine Farbe.",
      task: "Du willst ein Solo in Gras. Was sagst du an?",
      answers: { a: "Gras-Solo", b: "Solo", c: "Gras" },
      wrong: {
        a: "Fast. Die Farbe bleibt dein Geheimnis, bis die Ansage vorbei ist.",
        c: "Eine Farbe sagt man nie an, nur die Spielart.",
      },
      done: "Einfach „Solo“. Auf die Farbe kommt es noch nicht an, denn alle vier Soli sind gleich hoch.",
    },
    lowestBid: {
      teach:
        "Du darfst am Ende immer höher spielen als angesagt. Die kleinste Ansage heißt darum nur *„Ich würde spielen“* und verrät nichts.",
      task: "Mach die kleinste Ansage.",
      wrong: {
        pass: "Wer weiter ist, bleibt draußen. Dafür ist dein Blatt zu gut.",
        other: "Zeig deine Stärke noch nicht. Erhöhen kannst du später.",
      },
      done: "Sepp will auch spielen. Er sitzt hinter dir und muss deshalb höher gehen: Solo.",
    },
    equalBid: {
      teach:
        "Eine Ansage muss die bisherige überbieten. Sitzt du aber näher an Vorhand als der andere, genügt die gleiche. Du bist Vorhand.",
      task: "Zieh mit Sepps Solo gleich.",
      wrong: {
        pass: "Dann wärst du endgültig draußen. Dein Blatt trägt ein Solo.",
        other: "Höher als nötig: Bei gleicher Ansage gewinnt dein Platz.",
      },
      done: "Es geht reihum, ohne den Höchstbietenden und alle, die weiter sind: Das ist endgültig. Nur du bist übrig, also *Spielmacher*.",
    },
    whichSau: {
      teach:
        "Im Rufspiel *rufst* du eine Sau; wer sie hat, spielt mit dir. Sie muss dir fehlen, aber du brauchst eine Karte ihrer Farbe. Ober und Unter zählen nicht.",
      task: "Welche Sau kannst du rufen?",
      wrong: {
        EA: "Die hast du selbst.",
        GA: "Du hast kein Gras: Ober und Unter sind Trumpf.",
        HA: "Sie ist Trumpf. Rufen kann man nur Eichel, Gras oder Schellen.",
      },
      done: "Ja: Du hast die Schellen-Sieben, aber nicht die Schellen-Sau.",
    },
    call: {
      teach: "Die anderen sind weiter. Jetzt nennst du dein Spiel: so hoch wie angesagt oder höher.",
      task: "Spiel ein Rufspiel mit der Schellen-Sau.",
      wrong: { other: "Erlaubt, aber dann wärst du allein gegen drei. Schau in die Zeile Rufspiel." },
      done: "Jetzt heißt es zwei gegen zwei: du und dein Mitspieler gegen die *Gegenspieler*. Wer zu wem gehört, weiß nur, wer die Sau hat.",
    },
    seek: {
      teach: "Dein Mitspieler darf sich nicht verraten. Wird aber die Ruffarbe angespielt, muss die Sau heraus.",
      task: "Such deinen Mitspieler: Spiel Schellen aus.",
      wrong: { other: "Das darfst du ausspielen, aber nur Schellen holt die Sau heraus." },
      done: "Sepp hat die Sau, er ist also dein Mitspieler. Eure Augen zählen zusammen.",
    },
    noCall: {
      teach:
        "Ansagen darfst du nur, wenn dein Blatt dieses Spiel oder ein höheres zulässt. Etwa jedes 16. Blatt kann keine Sau rufen, so wie dieses.",
      task: "Du willst nicht allein spielen. Was sagst du?",
      wrong: {
        rufspiel: "Vorsicht: Zwei Sauen hast du selbst, und Schellen fehlt dir. Du müsstest ein Solo spielen.",
        other: "Das ist ein Spiel allein gegen drei.",
      },
      done: "Klug. Ohne rufbare Sau zwingt dich „Ich würde spielen“ zum Alleinspiel. Der Tisch warnt dich jedes Mal.",
    },
    mustPlay: {
      teach:
        "Jetzt hast du die Rufsau. Sie ist *gebunden*, bis ihre Farbe einmal angespielt wurde. Spielt ein anderer die Farbe an, musst du sie zugeben.",
      task: "Gras ist angespielt, Sepp sticht. Und du?",
      done: "Das tut weh, aber die Sau muss fallen, auch wenn schon gestochen ist.",
    },
    noDiscard: {
      teach:
        "Du hast keine Eichel und würdest deiner Mitspielerin Resi gern 11 Augen geben. Geht das mit der gebundenen Sau?",
      task: "Probier es, und spiel dann eine erlaubte Karte.",
      done: "Die gebundene Sau darfst du nicht abwerfen, weder auf Farbe noch auf Trumpf, außer als letzte Karte im achten Stich.",
    },
    runAway: {
      teach:
        "Die Sau selbst darfst du ausspielen. Hast du noch mindestens drei Karten ihrer Farbe, auch eine davon: Das heißt *davonlaufen*.",
      task: "Lauf davon.",
      wrong: {
        GA: "Erlaubt, aber bei so viel Gras in deiner Hand wird sie gestochen. Nimm ein kleineres Gras.",
        other: "Erlaubt, aber davonlaufen heißt: eine kleine Karte der Ruffarbe ausspielen, also Gras.",
      },
      done: "Sepp sticht, doch deine Sau ist gerettet. Und weil Gras angespielt wurde, ist sie nicht mehr gebunden.",
    },
    free: {
      teach:
        "War ihre Farbe einmal angespielt, auch durch Davonlaufen, ist die Sau eine gewöhnliche Karte. Wieder kommt Gras, wieder sticht Sepp.",
      task: "Gib zu, aber behalte die Sau.",
      wrong: { other: "Das schenkt Sepp 11 Augen. Du musst nicht mehr: Nimm ein kleineres Gras." },
      done: "Die Sau muss nicht mehr fallen. Wie jede Karte darfst du sie jetzt abwerfen, wenn du nicht zugeben kannst.",
    },
    tooFew: {
      teach:
        "Dasselbe Blatt, aber ein Gras ist abgeworfen und die Sau noch gebunden. Es zählt, was du jetzt hast, nicht, was du bekommen hast.",
      task: "Spiel Gras aus.",
      wrong: { other: "Das darfst du ausspielen. Aber welche deiner Gras-Karten ginge?" },
      done: "Mit nur zwei weiteren Gras kannst du nicht davonlaufen. Spiel die Sau selbst aus oder eine andere Farbe.",
    },
    soloSuit: {
      teach:
        "Im *Solo* spielst du allein gegen drei. Ober und Unter bleiben oben, die Trumpffarbe wählst du. Von ihr brauchst du außer diesen eine Karte.",
      task: "Nenn das Solo mit den meisten Trümpfen.",
      wrong: {
        "solo-E": "Erlaubt, aber du hast eine Eichel und drei Gras.",
        other: "Ein Tout verspricht jeden Stich. Hier reicht ein einfaches Solo.",
      },
      done: "Nach den Untern kommen jetzt Gras-Sau, Zehn, König, 9, 8, 7; Herz ist eine gewöhnliche Farbe. Vroni spielt als Vorhand trotzdem aus.",
    },
    tout: {
      teach:
        "Ein *Solo Tout* ist ein Solo, in dem du alle acht Stiche versprichst. Sechs hast du, dann machen die Gegner diesen, ohne ein Auge.",
      task: "Und jetzt?",
      answers: { a: "Weiterspielen", b: "Du hast verloren" },
      wrong: { a: "Im Tout kommt es nicht auf Augen an. Du hast jeden Stich versprochen." },
      done: "Ein einziger Stich, auch ein leerer, und der Tout ist verloren. Weitergespielt wird nicht.",
    },
    sie: {
      teach:
        "Alle vier Ober und alle vier Unter! Das ist ein *Sie*, das höchste Alleinspiel. Kaum jemand bekommt je einen.",
      task: "Sag ihn an.",
      wrong: {
        pass: "Doch nicht mit diesem Blatt! Dir nimmt keiner einen Stich ab.",
        other: "Es geht noch höher, bis ganz nach oben.",
      },
      done: "Ein Sie wird nicht gespielt. Du legst die Karten auf und hast gewonnen.",
    },
    sixtyOne: {
      teach:
        "Am Ende zählt jede Partei ihre Augen. Die des Spielmachers braucht *61* von 120. Sie hat diese hier und sonst nichts, was zählt: 60.",
      task: "Wer gewinnt?",
      answers: { a: "Spielmacher", b: "Gegenspieler", c: "Keiner" },
      wrong: {
        a: "Ein Auge zu wenig: Der Spielmacher braucht mehr als die Hälfte.",
        c: "Ein Unentschieden gibt es nicht. Hat der Spielmacher 61?",
      },
      done: "Die Gegenspieler gewinnen mit *60*. Wer das Spiel macht, muss mehr als die Hälfte holen.",
    },
    schneider: {
      teach:
        "Ein hoher Sieg heißt *Schneider* und bringt mehr. Die Partei des Spielmachers braucht dafür *91*, die Gegenspieler *90*.",
      task: "Du spielst und hast 90, die Gegner diese 30. Was ist das?",
      answers: { a: "Einfach gewonnen", b: "Schneider" },
      wrong: { b: "Den Gegenspielern würden 90 reichen. Als Spielmacher brauchst du ein Auge mehr." },
      done: "Gewonnen, aber die Gegner sind schneiderfrei. Wie bei 61 und 60 braucht der Spielmacher ein Auge mehr.",
    },
    schwarz: {
      teach: "Macht eine Partei alle acht Stiche, heißt das *Schwarz* und bringt noch mehr.",
      task: "Du hast alle 120 Augen, aber diesen Stich abgegeben. Was ist das?",
      answers: { a: "Schneider", b: "Schwarz" },
      wrong: { b: "Bei Schwarz zählen Stiche, nicht Augen, und du hast nur sieben." },
      done: "Nur Schneider: Auch ein leerer Stich rettet vor Schwarz.",
    },
    pays: {
      teach:
        "Ein Rufspiel kostet *20*: Jeder Verlierer zahlt das, jeder Gewinner bekommt es. Schneider bringt *10* mehr, Schwarz noch einmal 10.",
      task: "Du gewinnst ein Rufspiel mit Schneider. Was bekommst du?",
      wrong: {
        20: "Das ist der einfache Sieg. Schneider kommt dazu.",
        40: "Dafür bräuchtet ihr Schwarz: alle acht Stiche.",
      },
      done: "20 + 10 = *30* für dich und 30 für deinen Mitspieler. Hättet ihr so verloren, müsste jeder das zahlen.",
    },
    soloPays: {
      teach:
        "Ein Solo kostet *50*, ein Tout 100, ein Sie 200. Wer allein spielt, bekommt das von jedem der drei oder zahlt es jedem.",
      task: "Du gewinnst dieses Solo einfach. Was bekommst du insgesamt?",
      wrong: { other: "Jeder der drei Gegenspieler zahlt dir 50." },
      done: "3 × 50 = *150*, und genauso viel zahlst du, wenn du verlierst. Das war die letzte Regel. Auf geht’s!",
    },
  },
};
