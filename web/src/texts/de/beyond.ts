import type { Texts } from "../en";

export const beyond: Texts["beyond"] = {
  title: "Mehr als die Regeln",
  lead: "Neun Lektionen für gutes Spiel. Jede Faustregel ist am Meister geprüft und lohnt sich im Schnitt.",
  lessons: {
    judging: "Das Blatt einschätzen",
    drawing: "Trumpf ziehen",
    searching: "Die Sau suchen",
    schmieren: "Schmieren",
    counting: "Mitzählen",
    defending: "Gegen ein Solo",
    wenz: "Wenz",
    laufende: "Laufende",
    kontra: "Kontra",
  },
  steps: {
    fiveTrumps: {
      teach:
        "Zähl zuerst die Trümpfe: Ober, Unter und Herz. Mit *fünf, darunter ein Ober*, und einer rufbaren Sau lohnt sich ein Rufspiel.",
      task: "Was sagst du?",
      wrong: {
        pass: "Zähl nach: zwei Ober, ein Unter und zwei Herz. Das ist zu gut zum Weitersagen.",
        other: "„Ich würde spielen“ genügt. Zu zweit ist das Blatt stark, allein nicht.",
      },
      done: "Fünf der 14 Trümpfe hast du, und von den anderen neun bringt dein Mitspieler welche mit.",
    },
    outbid: {
      teach:
        "Wieder fünf Trümpfe, aber Vroni war zuerst dran. Ihr das Spiel abnehmen hieße allein spielen, und *fünf Trümpfe sind für ein Solo zu wenig*.",
      task: "Was sagst du?",
      wrong: { other: "Neun Trümpfe stünden gegen dich, und du müsstest alle drei bezahlen." },
      done: "Richtig. Das Blatt ist auch mit ihr oder gegen sie etwas wert.",
    },
    callShort: {
      teach:
        "Das Spiel gehört dir. Ruf die Farbe, von der du am *wenigsten* hast: Dann müssen die Gegner öfter zugeben und können die Sau nicht stechen.",
      task: "Nenn dein Spiel.",
      wrong: {
        "rufspiel-S": "Drei Schellen hast du, die Sau dein Mitspieler. Für beide Gegner bleiben höchstens zwei.",
        other: "Für ein Alleinspiel zu schwach. Nimm ein Rufspiel.",
      },
      done: "Du hast nur ein Gras, also sind außer der Sau noch vier draußen. Sie hat gute Aussichten durchzugehen.",
    },
    soloHand: {
      teach:
        "Probier jede Farbe als Trumpf. *Sechs Trümpfe mit drei Obern* und eine Sau tragen ein Solo: 50 von jedem der drei, statt 20 im Rufspiel.",
      task: "Nenn dein Spiel.",
      wrong: { other: "Zähl Ober und Unter mit deiner längsten Farbe zusammen. Ein einfaches Solo genügt." },
      done: "Drei Ober, ein Unter und zwei Eichel sind sechs Trümpfe, dazu die Gras-Sau.",
    },
    declarerDraws: {
      teach:
        "Ab vier Trümpfen hat deine Partei meist die Mehrheit. Darum *zieht* der Spielmacher *Trumpf*: Er spielt ihn aus, und jeder Gegner muss einen hergeben.",
      task: "Du hast die Gras-Sau gerufen. Spiel aus.",
      wrong: {
        EA: "Noch nicht: Ein Gegner könnte sie stechen. Zieh erst Trumpf.",
        other: "So behalten die Gegner ihre Trümpfe. Spiel einen von deinen.",
      },
      done: "Jeder Trumpf, den sie jetzt verlieren, sticht später keine Sau von euch.",
    },
    partnerDraws: {
      teach: "Sepp hat deine Eichel-Sau gerufen. Mit *vier oder mehr Trümpfen* hilft der Mitspieler beim Ziehen.",
      task: "Spiel aus.",
      wrong: {
        EA: "Deine Sau ist sicherer, wenn die Gegner weniger Trumpf haben.",
        other: "Sepp will die Trümpfe draußen haben. Spiel einen aus.",
      },
      done: "Das hilft Sepp und deutet ihm an, wer mit ihm spielt.",
    },
    soloTop: {
      teach: "Im Solo warten drei Gegner darauf, jeden Stich vollzuladen, den du abgibst. Zieh darum *von oben*.",
      task: "Du spielst ein Herz-Solo. Spiel aus.",
      wrong: { other: "Den Stich können sie holen. Nimm einen Trumpf, den keiner schlägt." },
      done: "Ein sicherer Stich, bis zu drei ihrer Trümpfe weg, und du bleibst am Ausspiel.",
    },
    defenderLeads: {
      teach:
        "Resi hat die Schellen-Sau gerufen, du bist Gegenspieler. Was ihr nützt, schadet dir: Gegenspieler spielen *Farbe* aus, keinen Trumpf.",
      task: "Spiel aus.",
      wrong: { other: "Damit nimmst du Resi die Arbeit ab. Behalte deine Trümpfe." },
      done: "Du bist Schellen frei: Mit einem gesparten Trumpf stichst du vielleicht noch die Rufsau.",
    },
    search: {
      teach:
        "Ein Gegenspieler *sucht*, indem er die Ruffarbe ausspielt. Das lohnt sich mit *drei oder mehr* davon: Dann ist dein Partner oft frei.",
      task: "Resi hat die Gras-Sau gerufen. Such sie.",
      wrong: { other: "Nur Gras zwingt die Sau heraus." },
      done: "Von sechs Gras hattest du drei, Resi eins und Sepp die Sau. Vroni war frei und hat gestochen.",
    },
    trumpSau: {
      teach:
        "Jetzt sucht Resi, und du hast kein Gras. *Stich die Sau.* Hinter dir kommt keiner mehr, also nimm einen Trumpf mit vielen Augen.",
      task: "Mach den Stich, so fett es geht.",
      wrong: {
        GO: "Das sticht, aber deine Herz-Zehn könnte später gefangen werden. Hier ist sie sicher.",
        SU: "Das sticht, aber deine Herz-Zehn könnte später gefangen werden. Hier ist sie sicher.",
        H7: "Das sticht, aber deine Herz-Zehn könnte später gefangen werden. Hier ist sie sicher.",
        other: "So bleiben 11 Augen bei der Spielerpartei. Stich!",
      },
      done: "21 Augen, ein Drittel von dem, was ihr braucht, und deine hohen Trümpfe hast du noch.",
    },
    schmier: {
      teach:
        "*Schmieren* heißt: eine Sau oder Zehn in den Stich des Partners legen. Resi hat deine Sau gerufen, ihr Ober sticht, und du bist Letzter.",
      task: "Gib ihr Augen.",
      wrong: { other: "Du hast einen Trumpf, der viel mehr zählt und selbst selten sticht." },
      done: "Zehn Augen sind daheim. Als Letzter wusstest du, dass der Stich ihr gehört.",
    },
    starve: {
      teach:
        "Die andere Hälfte: Gehört der Stich *dem Gegner*, behältst du Sauen und Zehner. Resi spielt ein Solo, und du hast keinen Trumpf.",
      task: "Wirf ab.",
      wrong: { other: "Die Augen bekäme Resi. Du hast Karten, die nichts zählen." },
      done: "Von dir bekommt sie nichts, und deine Augen warten auf einen Stich deiner Partei.",
    },
    countTrumps: {
      teach:
        "Zähl die Trümpfe, die *draußen* sind: 14, ohne die gespielten, ohne deine. Im Rufspiel sind diese zwei Stiche gefallen, und du hast noch drei Trümpfe.",
      task: "Wie viele haben die anderen?",
      wrong: {
        "3": "Die Eichel-Sieben ist kein Trumpf: Sieben sind gefallen.",
        "7": "Zieh auch deine eigenen drei ab.",
      },
      done: "14 − 7 − 3 = *4*. Zähl vier pro Runde und einen weniger für jeden, der nicht zugibt.",
    },
    countPoints: {
      teach:
        "Merk dir nur eine Summe: die *Augen deiner Partei*. Zähl jeden Stich gleich dazu. Diese zwei gehören dir.",
      task: "Wie viele Augen hast du?",
      wrong: { other: "Sau 11, Zehn 10, König 4, Ober 3, Unter 2. Nimm einen Stich nach dem anderen." },
      done: "25 + 16 = *41*. Noch 20, und das Spiel ist gewonnen.",
    },
    decide: {
      teach:
        "Dafür zählt man mit. Du hast *49* in deinem Herz-Solo, und drei höhere Trümpfe sind draußen. Bringt dich ein Stich auf 61, nimm ihn.",
      task: "Gewinn das Spiel jetzt.",
      wrong: {
        S9: "Ein magerer Stich, ja. Aber rechne zu seinen 4 Augen deine Karte dazu.",
        other: "Das sticht, reicht aber nicht für 61.",
      },
      done: "49 + 4 + 11 = *64*. Das Spiel ist gewonnen, egal was ihre Trümpfe noch holen.",
    },
    soloNoTrump: {
      teach:
        "Sepp spielt ein Herz-Solo und hat mehr Trumpf als jeder von euch. Schwach ist er in den *Farben*, also greif dort an.",
      task: "Spiel aus.",
      wrong: { other: "Damit ziehst du deinen Partnern für ihn die Trümpfe. Spiel Farbe." },
      done: "Jetzt muss er zugeben, einen Trumpf opfern oder den Stich laufen lassen.",
    },
    shortWay: {
      teach:
        "*Kurzer Weg, lange Farbe:* Sitzt die Solistin direkt hinter dir, spiel deine längste Farbe. Deine Partner kommen nach ihr und sind vielleicht frei.",
      task: "Resi spielt ein Eichel-Solo. Spiel aus.",
      wrong: { other: "Von welcher Farbe hast du am meisten?" },
      done: "Es gibt nur noch zwei Gras. Was Resi auch tut: Deine Partner sehen es, bevor sie stechen oder schmieren.",
    },
    soloSchmier: {
      teach:
        "Gegen ein Solo gibt es wenige Stiche, also muss jeder *fett* werden. Sepp hat schon gespielt, und Vroni ist drüber.",
      task: "Und du?",
      wrong: { other: "Nach dir kommt nur noch deine Partnerin Resi, der Stich ist sicher. Schmier!" },
      done: "Ja. Eine Sau oder Zehn, die du behältst, wird später leicht gestochen.",
    },
    wenzTrumps: {
      teach:
        "Nach klassischen Regeln gibt es den *Wenz*: allein, zum Preis eines Solos. Nur die vier Unter sind Trumpf. Jede Farbe läuft Sau, Zehn, König, Ober, 9, 8, 7.",
      task: "Tipp auf die Trümpfe.",
      wrong: { other: "Im Wenz sind nur die Unter Trumpf." },
      done: "Nur diese. In der Ansage geht der Wenz über das Rufspiel, das Solo über den Wenz.",
    },
    wenzHand: {
      teach: "Bei so wenig Trumpf machen die Farben die Stiche. *Drei Unter und zwei Sauen* tragen einen Wenz.",
      task: "Nenn dein Spiel.",
      wrong: {
        other: "Sind die Ober Trumpf, stehen vier über deinem besten. Nimm das Spiel, in dem die Unter oben sind.",
      },
      done: "Nur ein Trumpf steht gegen dich. Ist er weg, sticht keiner mehr deine Sauen.",
    },
    wenzLead: {
      teach:
        "Zwei Unter sind draußen, und jeder könnte dir eine Sau stechen. Hast du den *höchsten Unter*, spiel ihn zuerst.",
      task: "Spiel aus.",
      wrong: { HU: "Den holt der Gras-Unter. Nimm den, der sicher sticht.", other: "Zieh erst ihre Unter." },
      done: "Sitzen die beiden verteilt, fallen sie jetzt zusammen.",
    },
    runWith: {
      teach:
        "*Laufende* sind die höchsten Trümpfe einer Partei in lückenloser Folge. Klassisch bringt jeder 10 mehr, ab drei; im Wenz ab zwei.",
      task: "Wie viele hat dieses Herz-Solo?",
      wrong: { other: "Geh vom Eichel-Ober abwärts bis zum ersten Trumpf, der fehlt." },
      done: "Drei: Der Schellen-Ober fehlt. Dieses Solo kostet 50 + 30 = *80*.",
    },
    runWithout: {
      teach:
        "Auch die Laufenden der *Gegner* zählen, egal wer gewinnt. Du spielst dieses Herz-Solo und verlierst knapp.",
      task: "Was zahlst du jedem Gegner?",
      wrong: {
        "50": "Zusammen haben sie alle vier Ober: vier Laufende.",
        "130": "Deine Unter laufen nicht von oben. Nur ihre vier Ober zählen.",
      },
      done: "50 + 4 × 10 = *90*, an jeden der drei. Ohne die hohen Trümpfe wird ein verlorenes Spiel teuer.",
    },
    kontra: {
      teach:
        "Nach der ersten Karte darf ein Gegenspieler *Kontra* geben: Das verdoppelt. Gegen ein Rufspiel lohnt es mit *fünf Trümpfen, darunter zwei Ober*.",
      task: "Gibst du Kontra?",
      wrong: { other: "Zähl nach: fünf Trümpfe mit dem höchsten, und Schellen frei, du kannst die Sau stechen." },
      done: "Gut möglich, dass du stärker bist als Vroni. Ihre Partei kann mit *Re* noch einmal verdoppeln.",
    },
    noKontra: {
      teach:
        "Ein reiches Blatt: zwei Sauen und eine Zehn. Aber Augen auf der Hand sind keine Stiche, und du hast nur *zwei kleine Trümpfe*.",
      task: "Gibst du Kontra?",
      wrong: {
        other: "Ihre Trümpfe holen die meisten Stiche und vielleicht auch deine Sauen. Du würdest doppelt zahlen.",
      },
      done: "Richtig. Kontra gibt man mit Trümpfen, nicht mit Sauen. Im Training geht es weiter.",
    },
  },
};
